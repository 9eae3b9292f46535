"""What a client and the server say to each other on a socket."""

from typing import Annotated, Any

import msgspec
from marshmallow import EXCLUDE, RAISE, fields, validate
from msgspec import UNSET, Meta, Struct, UnsetType

from languages import _
from projections.table_views import EntryView, TableView, Time
from projections.tournament_views import TournamentView
from service.api.followers import notice_id_field
from service.api.play import MAX_ID, Answer, version_field
from service.api.table_forms import LookQuery
from service.http.forms import Form, Input, default, nullable, optional, required
from service.http.inputs import Flag, about
from service.http.problems import InvalidRequest, Problem

MAX_REF = 255
"""Bytes of JSON."""

Ref = Annotated[Any, Meta(description="The `ref` of the message that this answers.")]


def _op(name: str) -> Input[str]:
    return required(fields.String(validate=validate.OneOf([name])))


def _id(of: str) -> fields.String:
    return fields.String(validate=validate.Length(1, MAX_ID), metadata=about(f"A {of}'s id."))


def _me() -> Flag:
    return Flag(validate=validate.Equal(True), metadata=about("The caller's notices."))


class _Request(Form):
    ref = optional(
        fields.Raw(
            allow_none=True, metadata=about("The client's own. It comes back in the answer.")
        )
    )


class SocketFollowTable(_Request, LookQuery):
    """As the table's stream. Following it again replaces the earlier follow."""

    unknown = RAISE

    op = _op("follow")
    table = required(_id("table"))
    after = nullable(version_field("Start after this version."))
    views = default(
        fields.String(
            validate=validate.OneOf(["all", "prompts"]),
            metadata=about(
                "With `prompts`, `table` is null unless the caller is asked or it is over."
            ),
        ),
        "all",
    )


class SocketFollowTournament(_Request):
    """As the tournament's stream."""

    op = _op("follow")
    tournament = required(_id("tournament"))
    after = nullable(version_field("The last version that the caller has."))


class SocketFollowNotices(_Request):
    """As the caller's own stream."""

    op = _op("follow")
    me = required(_me())
    after = nullable(notice_id_field("Start after the notice with this id."))


class SocketUnfollow(_Request):
    """Stop following a table, a tournament or the caller's notices."""

    unknown = EXCLUDE

    op = _op("unfollow")
    table = optional(_id("table"))
    tournament = optional(_id("tournament"))
    me = optional(_me())


class SocketAct(_Request, Answer):
    """Answer a prompt. It is always safe to send again, on any socket or over HTTP."""

    op = _op("act")
    table = required(_id("table"))


class SocketPing(_Request):
    """Get an `ok`. It is for a browser, which cannot see the WebSocket's own pings."""

    op = _op("ping")


_FOLLOWS: dict[str, type[Form]] = {
    "table": SocketFollowTable,
    "tournament": SocketFollowTournament,
    "me": SocketFollowNotices,
}
_OTHERS: dict[str, type[Form]] = {"unfollow": SocketUnfollow, "act": SocketAct, "ping": SocketPing}
OPS = ("follow", *_OTHERS)
FROM_CLIENT = (*_FOLLOWS.values(), *_OTHERS.values())


def ref_of(message: object) -> Any:
    ref = message.get("ref") if isinstance(message, dict) else None
    if len(msgspec.json.encode(ref)) > MAX_REF:
        raise InvalidRequest(_("ref: At most {most} bytes of JSON.", most=MAX_REF))
    return ref


def op_of(message: object) -> str:
    if not isinstance(message, dict):
        raise InvalidRequest(_("a message must be a JSON object"))
    if (op := message.get("op")) not in OPS:
        raise InvalidRequest(_("op: Must be one of: {choices}.", choices=", ".join(OPS)))
    return str(op)


def target_of(message: dict[str, Any]) -> tuple[str, Any]:
    """What a message follows or unfollows."""
    named = [(key, message[key]) for key in _FOLLOWS if key in message]
    if len(named) != 1:
        raise InvalidRequest(_("name exactly one of: {fields}", fields=", ".join(_FOLLOWS)))
    return named[0]


def load(op: str, message: dict[str, Any]) -> Form:
    if op == "act" and _is_plain_act(message):
        return SocketAct(message)
    return (_OTHERS.get(op) or _FOLLOWS[target_of(message)[0]]).load(message)


def _is_plain_act(message: dict[str, Any]) -> bool:
    """Whether the form would take it unchanged. Asking the form is a twentieth of a move."""
    table, prompt = message.get("table"), message.get("prompt")
    return (
        message.keys() <= SocketAct.schema.fields.keys()
        and isinstance(message.get("action"), dict)
        and isinstance(table, str)
        and isinstance(prompt, str)
        and 0 < len(table) <= MAX_ID
        and 0 < len(prompt) <= MAX_ID
    )


class SocketOk(Struct, tag_field="op", tag="ok"):
    """Done. A move is on disk.

    `version` is the newest of what was followed or acted on. `after` is where notices start from.
    """

    ref: Ref
    version: int | UnsetType = UNSET
    after: str | UnsetType = UNSET


class SocketError(Struct, tag_field="op", tag="error"):
    """What HTTP would have answered. A follow that loses its right ends with one, under its `ref`.

    `retry_after` is in seconds.
    """

    ref: Ref
    problem: Problem
    retry_after: int | UnsetType = UNSET


# The rest are for the spec. `wrapped` makes them from the JSON that the streams send.


class SocketUpdate(EntryView, tag_field="op", tag="update"):
    """One version of the table `id`, as its stream gives it."""

    id: str
    table: TableView | None
    now: Time


class SocketTournament(Struct, tag_field="op", tag="tournament"):
    """The whole of the tournament `id`, as its stream gives it."""

    id: str
    version: int
    tournament: TournamentView


class SocketNotice(Struct, tag_field="op", tag="notice"):
    """A message of the caller's own stream. Resume after its `id`."""

    id: str
    notice: Any


FROM_SERVER = (SocketOk, SocketError, SocketUpdate, SocketTournament, SocketNotice)


def wrapped(target: tuple[str, Any], id: str, data: bytes) -> bytes:
    """A stream's message, with its id, as the socket sends it. The JSON is not read again."""
    kind, followed = target[0], msgspec.json.encode(target[1])
    if kind == "table":
        return b'{"op":"update","id":%s,%s' % (followed, data[1:])
    if kind == "tournament":
        parts = (followed, id.encode(), data)
        return b'{"op":"tournament","id":%s,"version":%s,"tournament":%s}' % parts
    return b'{"op":"notice","id":"%s","notice":%s}' % (id.encode(), data)
