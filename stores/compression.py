"""The compressed form of a document in the read model. Only archived games' documents have it."""

import zlib

_MARK = b"\0"
"""No JSON starts with it."""

# Part of the read model's version: stored documents cannot be read with any other bytes here.
_SEAT = b'","name":null,"bot":null,"outside_bot":false,"presence":"present","reserved_for":null}'
_DICTIONARY = (
    b'"game":"tapas","status":"abandoned","breakdown":{"customers":"lucky_cards":true},'
    b'"player":null,"bot":"greedy""search""random""resigned""away""clock":{"seconds_per_prompt":'
    b'","game":"bambam","status":"finished","version":,"seats":[{"seat":0,"player":"'
    + b"".join(b'%b,{"seat":%d,"player":"' % (_SEAT, seat) for seat in (1, 2, 3))
    + _SEAT
    + b'],"you":null,"waiting_for":[],"deadline":null,"result":{"seats":[{"seat":0,"score":1'
    b',"rank":1,"breakdown":{"recipes":1,"guguk":0,"items":0},"presence":"present"},{"seat":1,'
    b'"score":2},"presence":"present"}]},"options":{"card_set":"stand-in","first_seat":null,'
    b'"modules":["characters","items","guguk"],"character_choice":"random","wrong_dish":"casual"},'
    b'"clock":null,"private":false,"creator":"","tournament":null,"created_at":"202Z",'
    b'"updated_at":"202Z","expires_at":null,"rated":true,"auto_pass":false}'
    b'{"id":"","at":"202Z","rank":1,"rating":1,"change":-,"before":{"mu":2,"sigma":}}{"table":"'
)


def compressed(id: str, document: bytes) -> bytes:
    if document.startswith(_MARK):
        return document
    packer = zlib.compressobj(9, wbits=-12, memLevel=4, zdict=_DICTIONARY + id.encode())
    return _MARK + packer.compress(document) + packer.flush()


def expanded(id: str, stored: bytes) -> bytes:
    """A document's JSON, in whichever form it is stored. Raises ValueError."""
    if not stored.startswith(_MARK):
        return stored
    try:
        return zlib.decompressobj(-12, _DICTIONARY + id.encode()).decompress(stored[1:])
    except zlib.error as error:
        raise ValueError(f"the document {id} is damaged") from error
