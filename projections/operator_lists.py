"""What the operator looks up: their own acts, and players by name."""

import unicodedata

from msgspec import Struct

from events.ids import derived_id
from events.times import rfc3339
from hosting.operator.acts import Act, ActType
from hosting.players.decider import Player
from projections.table_views import Time
from stores.read_model import Generation
from stores.writes import Projected, highest_first, listed, put, removed

ACTS = "acts"
EVERY_ACT = "acts:all"

_NAME_HINTS = "name-hints"


class OperatorAction(Struct):
    """Something that the operator did. `subject` is the id of what it was done to.

    `renamed`, `name_locked` and `banned` say what a `change_player` asked for. `finished` is false
    if the request failed partway, and may or may not have taken effect.
    """

    id: str
    at: Time
    type: ActType
    subject: str
    reason: str | None
    renamed: bool
    name_locked: bool | None
    banned: bool | None
    finished: bool


def acts_index(subject: str) -> str:
    return f"acts:about:{subject}"


def action_of(act: Act) -> OperatorAction:
    deed = act.deed
    changes = (deed.renamed, deed.name_locked, deed.banned)
    return OperatorAction(
        act.id, rfc3339(act.at), deed.type, deed.subject, act.reason, *changes, act.finished
    )


def project_act(act: Act) -> Projected:
    lists = (EVERY_ACT, acts_index(act.deed.subject))
    places = (listed(index, highest_first(act.at), act.id) for index in lists)
    return Projected([put(ACTS, act.id, action_of(act)), *places])


def project_player(player: Player) -> Projected:
    if player.erased:
        return Projected([removed(_NAME_HINTS, player.id)], closed=True)
    return Projected([put(_NAME_HINTS, player.id, _hint(player.name))])


def maybe_named(model: Generation, name: str) -> list[str]:
    """The players who may have this name. It scans a short row for each player."""
    wanted = _hint(name)
    return sorted({id for id, hint in model.every(_NAME_HINTS, str) if hint == wanted})


def has_name(player: Player, name: str) -> bool:
    """In any case and spacing."""
    return not player.erased and _folded(player.name) == _folded(name)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _hint(name: str) -> str:
    """Twenty bits of a digest. The name itself must stay in its player's stream alone."""
    return derived_id("name", _folded(name))[:4]
