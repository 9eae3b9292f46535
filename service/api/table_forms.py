"""What the table routes share: their fields and their reply."""

from typing import Any

from marshmallow import fields, validate
from msgspec import UNSET

from events.moments import Moment
from games.secrecy import Onlooker, Viewer
from hosting.tables.setup import MAX_CLOCK, MIN_CLOCK
from hosting.tables.state import Table
from languages import N_
from projections.table_views import TableView, sight_of
from service.http.calls import Call
from service.http.forms import Form, Input, Query, default, nested, optional, required
from service.http.inputs import Flag, about, whole_number

MAX_SEATS = 20
"""More than any game takes, so that the game itself can say what its range is."""
MAX_ENTROPY = 128


class NewClock(Form):
    seconds_per_prompt = required(whole_number(MIN_CLOCK, MAX_CLOCK, "Up to 14 days."))


class TableTerms(Form):
    """What a table, a quick match and a tournament's tables may all choose."""

    rated = optional(Flag(metadata=about("If false, ratings stay as they are. True if left out.")))
    auto_pass = optional(
        Flag(
            metadata=about(
                "If true, the service answers each prompt whose only action is to pass or to end "
                "the turn. Others can then tell who could not react. False if left out."
            )
        )
    )

    def terms(self) -> dict[str, Any]:
        """As a `Setup` holds them."""
        return {"unrated": self.rated is False or UNSET, "auto_pass": self.auto_pass or UNSET}


class ViewerField(fields.Field[Viewer]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Viewer:
        value = str(value)  # On a socket it is JSON, and may be a number.
        if value in ("all", "spectator"):
            return Onlooker(value)
        if value.isascii() and value.isdigit() and len(value) <= 2:
            return int(value)
        raise self.make_error("invalid")


class LookQuery(Query):
    invite = optional(fields.String(metadata=about("A private table's invite code.")))
    viewer = optional(
        ViewerField(
            error_messages={"invalid": N_("Must be a seat's number, all or spectator.")},
            metadata=about(
                "Once the table is over: see it as this seat did, or with `all` cards open.",
                type="string",
                pattern="^([0-9]{1,2}|all|spectator)$",
            ),
        )
    )


def game_field() -> Input[str]:
    return required(fields.String(metadata=about("A game's id.", examples=["bambam"])))


def options_field() -> Input[dict[str, Any]]:
    described = about("The game's options. Each has a default.", **{"x-per-game": "options"})
    return Input(fields.Dict(load_default=dict, metadata=described))


def clock_field(usual_seconds: int) -> Input[NewClock | None]:
    described = about(f"{usual_seconds} seconds a prompt if left out, and none if null.")
    return optional(nested(NewClock, allow_none=True, metadata=described))


def entropy_field() -> Input[str]:
    shape = validate.Regexp(r"^[ -~]{0,128}\Z", error=N_("Up to 128 printable ASCII characters."))
    described = about("Random text of the caller's own, which goes into every shuffle.")
    return default(fields.String(validate=shape, metadata=described), "")


def pledge_field(use: str = "Reveal it when the table's `deal` awaits it.") -> Input[str | None]:
    shape = validate.Regexp(
        r"^[0-9a-f]{64}\Z", error=N_("Must be a SHA-256: 64 lower-case hex digits.")
    )
    described = about(f"The SHA-256, in hex, of the UTF-8 of fresh, secret entropy. {use}")
    return optional(fields.String(validate=shape, metadata=described))


def shown(call: Call, moment: Moment[Table], viewer: Viewer | None = None) -> TableView:
    """It may be shared with other callers, so it must not be changed."""
    views = call.services.table_renderings.of(moment).views
    return views.table(sight_of(moment.state, call.player, viewer))
