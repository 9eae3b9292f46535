"""Creating a tournament."""

from datetime import datetime
from typing import Any

from marshmallow import fields, validate

from events.refusals import NotFound
from events.times import SECOND, rfc3339
from games.registry import UnknownGame
from games.shapes import BadSetup
from hosting.leagues.commands import InvalidLeague, LeagueLimit, NotLeagueHost
from hosting.names import InvalidName, clean_name, clean_text
from hosting.tables.setup import Setup, new_setup
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.plan import (
    MAX_ENTRANTS,
    MAX_POINTS,
    MAX_ROUND_SECONDS,
    MAX_ROUNDS,
    MAX_SEATS,
    Format,
    Plan,
    Play,
    TieBreak,
    most_entrants,
    usual_size,
)
from hosting.tournaments.refusals import InvalidPlan
from languages import N_, _
from projections.tournament_views import TournamentView
from service.api.table_forms import TableTerms, clock_field, game_field, options_field
from service.api.tournaments.replies import shown
from service.http.calls import Call
from service.http.forms import Form, default, listed, nested, nullable, optional, required
from service.http.inputs import Flag, about, whole_number
from service.http.routing import Access, Routes
from usecases.tournaments import hosting

routes = Routes("Tournaments")

SECONDS_PER_PROMPT = 60
LONGEST_NAME = 120
LONGEST_DESCRIPTION = 2000
LEAGUE_REFUSALS = (NotFound, NotLeagueHost, InvalidLeague, LeagueLimit)


def _require_this_millennium(at: datetime) -> None:
    """A rule of plans and not of the form, since JSON Schema cannot bound a date."""
    if not 2000 <= at.year < 3000:
        raise InvalidPlan(_("starts_at must be in the years 2000 to 2999"))


class NewTableSize(Form):
    min = required(whole_number(2, MAX_SEATS, "Those too few for such a table have a bye."))
    preferred = required(whole_number(2, MAX_SEATS, "Used wherever the field allows."))
    max = required(whole_number(2, MAX_SEATS, "No table is larger."))


class NewTournament(TableTerms):
    name = required(
        fields.String(
            validate=validate.Length(min=1),
            metadata=about(f"Up to {LONGEST_NAME} characters.", examples=["Club night"]),
        )
    )
    game = game_field()
    options = options_field()
    format = default(fields.Enum(Format, by_value=True), Format.SWISS)
    rounds = nullable(whole_number(1, MAX_ROUNDS, "Needed for swiss. Other formats ignore it."))
    table_size = optional(
        nested(NewTableSize, metadata=about("Tables of 4, or of 3, if left out."))
    )
    top_cut = nullable(whole_number(2, MAX_ENTRANTS, "So many go on to a knockout."))
    advance = default(whole_number(1, 2, "How many go through from a knockout table."), 1)
    points = optional(
        listed(
            whole_number(0, MAX_POINTS, "One place's points."),
            validate=validate.Length(2, MAX_SEATS),
            metadata=about("By place, best first. One for each opponent beaten, if left out."),
        )
    )
    bye_points = optional(whole_number(0, MAX_POINTS, "A first place's points if left out."))
    tie_breaks = optional(
        listed(
            fields.Enum(TieBreak, by_value=True),
            validate=validate.Length(max=len(TieBreak)),
            metadata=about("In order. A seeded draw always follows them."),
        )
    )
    clock = clock_field(SECONDS_PER_PROMPT)
    cap = optional(whole_number(2, MAX_ENTRANTS, "The most entrants at one time."))
    invite_only = default(Flag(metadata=about("Entering takes the invite code.")), False)
    check_in = default(Flag(metadata=about("Pair only those who have checked in.")), False)
    late_entry = default(Flag(metadata=about("Players may enter after the start.")), True)
    manual_rounds = default(Flag(metadata=about("The host releases each round.")), False)
    drop_absent = default(Flag(metadata=about("Drop whoever forfeits by absence.")), True)
    seed = optional(
        fields.String(
            validate=validate.Regexp(
                r"^[ -~]{1,128}\Z", error=N_("1 to 128 printable ASCII characters.")
            ),
            metadata=about("It decides the pairings, never the cards. The id if left out."),
        )
    )
    play = optional(fields.Enum(Play, by_value=True, metadata=about("`online` if left out.")))
    description = optional(
        fields.String(
            allow_none=True,
            validate=validate.Length(max=LONGEST_DESCRIPTION),
            metadata=about("Plain text. It is public, and stays in the record."),
        )
    )
    starts_at = optional(
        fields.AwareDateTime(
            allow_none=True,
            validate=_require_this_millennium,
            metadata=about("It starts by itself then, if it has entrants for a table."),
        )
    )
    league = optional(
        fields.String(
            allow_none=True,
            validate=validate.Length(min=1),
            metadata=about("A league that the caller hosts, to count in."),
        )
    )
    round_seconds = optional(
        fields.Integer(
            strict=True,
            allow_none=True,
            validate=validate.Range(1, MAX_ROUND_SECONDS),
            metadata=about("Each round's time. Online, games are then scored as they stand."),
        )
    )


@routes.post(
    "/v1/tournaments",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(InvalidName, InvalidPlan, *LEAGUE_REFUSALS),
)
def create_tournament(call: Call, body: NewTournament) -> TournamentView:
    """Create a tournament. The caller is its host."""
    id, given = call.new_id("tournament"), given_settings(body)
    usual_seconds = None if body.has("clock") else SECONDS_PER_PROMPT
    seconds = body.clock.seconds_per_prompt if body.clock else usual_seconds
    setup = setup_for(call, body.game, body.options, seconds_per_prompt=seconds, **body.terms())
    size = given.get("table_size") or usual_size(setup.game)
    points = given.get("points") or tuple(reversed(range(size.preferred)))
    usual: dict[str, Any] = {
        "seed": id,
        "setup": setup,
        "table_size": size,
        "points": points,
        "bye_points": points[0],
        "cap": most_entrants(body.format),
    }
    given["rounds"] = body.rounds if body.format is Format.SWISS else None
    plan = Plan(**usual | {name: value for name, value in given.items() if value is not None})
    return shown(call, hosting.create(call, id, plan))


def given_settings(body: NewTournament) -> dict[str, Any]:
    """Those fields of a plan that the body gives. None takes one away."""
    given = {name: body.loaded[name] for name in Plan.__struct_fields__ if body.has(name)}
    given |= {name: tuple(value) for name, value in given.items() if isinstance(value, list)}
    if "name" in given:
        given["name"] = clean_name(body.name, N_("a tournament's name"), LONGEST_NAME)
    if "description" in given:
        given["description"] = clean_text(body.description or "", N_("a description")) or None
    if size := body.table_size:
        given["table_size"] = TableSize(size.min, size.preferred, size.max)
    if body.starts_at:
        given["starts_at"] = rfc3339(round(body.starts_at.timestamp() * SECOND))
    if body.play is Play.ONLINE:
        given["play"] = None
    return given


def setup_for(call: Call, game: str, options: dict[str, Any], **terms: Any) -> Setup:
    # Pairing shares out the turns at seat 0, which is fair only if that seat starts.
    options = options | {"first_seat": options.get("first_seat") or 0}
    try:
        return new_setup(call.cards, game, options, (), **terms)
    except (BadSetup, UnknownGame) as error:
        raise InvalidPlan(str(error)) from error
