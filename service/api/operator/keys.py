"""Replace the operator's key while the service runs: add one, move over, and revoke the old."""

from flask import request
from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from hosting.names import InvalidName
from hosting.operator import keys
from hosting.operator.acts import ActType, Deed
from hosting.operator.keys import (
    KEYS_ID,
    LONGEST_KEY,
    SHORTEST_KEY,
    AddKey,
    RevokeKey,
    key_digest,
    key_id,
)
from languages import N_
from service.api.operator.reasons import ReasonQuery, WithOptionalReason
from service.http.callers import bearer, working_keys
from service.http.calls import Call
from service.http.complaints import Complaint
from service.http.forms import required
from service.http.inputs import about
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.operator.acts import act_on

routes = Routes("The operator")


class OperatorKey(Struct):
    """`current` marks the key that the request came with."""

    id: str
    in_settings: bool
    current: bool


class NewKey(WithOptionalReason):
    key = required(
        fields.String(
            validate=validate.Regexp(
                rf"^[!-~]{{{SHORTEST_KEY},{LONGEST_KEY}}}\Z",
                error=Complaint(
                    N_("{least} to {most} ASCII characters, with no space."),
                    least=SHORTEST_KEY,
                    most=LONGEST_KEY,
                ),
            ),
            metadata=about("Make it random. Only its digest is kept."),
        )
    )


@routes.get("/v1/operator/keys", access=Access.OPERATOR)
def list_operator_keys(call: Call) -> Page[OperatorKey]:
    """List the operator's keys that work, oldest first."""
    working = working_keys(call.stores, call.services.settings.operator_key)
    return Page([_shown(call, digest) for digest in working], None)


@routes.post(
    "/v1/operator/keys",
    access=Access.OPERATOR,
    status=201,
    idempotent=True,
    refuses=(InvalidName, keys.TooManyKeys, keys.KeyWasRevoked),
)
def add_operator_key(call: Call, body: NewKey) -> OperatorKey:
    """Add a key. It works at once on every API, until the key in the settings is changed."""
    digest = key_digest(body.key)
    if digest not in working_keys(call.stores, call.services.settings.operator_key):
        command, deed = AddKey(digest, _setting(call)), Deed(ActType.ADD_KEY, key_id(digest))
        act_on(call, call.stores.operator_keys, KEYS_ID, command, deed, body.reason)
    return _shown(call, digest)


@routes.delete(
    "/v1/operator/keys/{id}",
    access=Access.OPERATOR,
    status=204,
    refuses=(NotFound, InvalidName, keys.KeyInUse),
)
def revoke_operator_key(call: Call, id: str, query: ReasonQuery) -> None:
    """Revoke a key for good, even the one in the settings. Send this with another key."""
    command, deed = RevokeKey(id, _setting(call), _current()), Deed(ActType.REVOKE_KEY, id)
    act_on(call, call.stores.operator_keys, KEYS_ID, command, deed, query.reason)


def _setting(call: Call) -> str:
    return key_digest(call.services.settings.operator_key or "")


def _current() -> str:
    return key_digest(bearer(request.headers["Authorization"]) or "")


def _shown(call: Call, digest: str) -> OperatorKey:
    return OperatorKey(key_id(digest), digest == _setting(call), digest == _current())
