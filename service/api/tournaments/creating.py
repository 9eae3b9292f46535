"""Creating a tournament."""

from marshmallow import Schema, fields, validate

from games.registry import UnknownGame
from games.shapes import BadSetup
from hosting.names import InvalidName, clean_name
from hosting.tables.setup import Setup, new_setup
from hosting.tournaments.commands import CreateTournament
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.plan import (
    MAX_ENTRANTS,
    MAX_POINTS,
    MAX_ROUNDS,
    MAX_SEATS,
    Format,
    Plan,
    TieBreak,
    most_entrants,
    usual_size,
)
from hosting.tournaments.refusals import InvalidPlan
from projections.tournament_views import TournamentView
from service.api.table_forms import NewClock, game_field, options_field
from service.api.tournaments.replies import run, shown
from service.http.calls import Call
from service.http.inputs import Flag, about, whole_number
from service.http.routing import Access, Routes

routes = Routes("Tournaments")

SECONDS_PER_PROMPT = 60
LONGEST_NAME = 120

_AS_GIVEN = (
    *("format", "top_cut", "advance"),
    *("invite_only", "check_in", "late_entry", "manual_rounds", "drop_absent"),
)


class NewTableSize(Schema):
    min = whole_number(2, MAX_SEATS, "Those too few for such a table have a bye.", required=True)
    preferred = whole_number(2, MAX_SEATS, "Used wherever the field allows.", required=True)
    max = whole_number(2, MAX_SEATS, "No table is larger.", required=True)


class NewTournament(Schema):
    name = fields.String(
        required=True,
        validate=validate.Length(min=1),
        metadata=about(f"Up to {LONGEST_NAME} characters.", examples=["Club night"]),
    )
    game = game_field()
    options = options_field()
    format = fields.Enum(Format, by_value=True, load_default=Format.SWISS)
    rounds = whole_number(
        1, MAX_ROUNDS, "Needed for swiss. Other formats ignore it.", load_default=None
    )
    table_size = fields.Nested(NewTableSize, metadata=about("Tables of 4, or of 3, if left out."))
    top_cut = whole_number(2, MAX_ENTRANTS, "So many go on to a knockout.", load_default=None)
    advance = whole_number(1, 2, "How many go through from a knockout table.", load_default=1)
    points = fields.List(
        whole_number(0, MAX_POINTS, "One place's points."),
        validate=validate.Length(2, MAX_SEATS),
        metadata=about("By place, best first. One for each opponent beaten, if left out."),
    )
    bye_points = whole_number(0, MAX_POINTS, "A first place's points if left out.")
    tie_breaks = fields.List(
        fields.Enum(TieBreak, by_value=True),
        validate=validate.Length(max=len(TieBreak)),
        metadata=about("In order. A seeded draw always follows them."),
    )
    clock = fields.Nested(
        NewClock,
        allow_none=True,
        metadata=about(f"{SECONDS_PER_PROMPT} seconds a prompt if left out, and none if null."),
    )
    cap = whole_number(2, MAX_ENTRANTS, "The most entrants at one time.")
    invite_only = Flag(load_default=False, metadata=about("Entering takes the invite code."))
    check_in = Flag(load_default=False, metadata=about("Pair only those who have checked in."))
    late_entry = Flag(load_default=True, metadata=about("Players may enter after the start."))
    manual_rounds = Flag(load_default=False, metadata=about("The host releases each round."))
    drop_absent = Flag(load_default=True, metadata=about("Drop whoever forfeits by absence."))
    seed = fields.String(
        validate=validate.Regexp(r"^[ -~]{1,128}\Z", error="1 to 128 printable ASCII characters."),
        metadata=about("It decides the pairings, never the cards. The id if left out."),
    )


@routes.post(
    "/v1/tournaments",
    access=Access.PLAYER,
    body=NewTournament(),
    status=201,
    idempotent=True,
    refuses=(InvalidName, InvalidPlan),
)
def create_tournament(call: Call) -> TournamentView:
    """Create a tournament. The caller is its host."""
    id, body = call.new_id("tournament"), call.body
    setup = _setup(call)
    size = TableSize(**body["table_size"]) if "table_size" in body else usual_size(setup.game)
    points = tuple(body.get("points", reversed(range(size.preferred))))
    plan = Plan(
        name=clean_name(body["name"], "a tournament's name", LONGEST_NAME),
        seed=body.get("seed", id),
        setup=setup,
        rounds=body["rounds"] if body["format"] is Format.SWISS else None,
        table_size=size,
        points=points,
        bye_points=body.get("bye_points", points[0]),
        tie_breaks=tuple(body.get("tie_breaks", TieBreak)),
        cap=body.get("cap", most_entrants(body["format"])),
        **{term: body[term] for term in _AS_GIVEN},
    )
    return shown(call, run(call, id, CreateTournament(plan)))


def _setup(call: Call) -> Setup:
    body = call.body
    clock = body.get("clock", {"seconds_per_prompt": SECONDS_PER_PROMPT}) or {}
    # Pairing shares out the turns at seat 0, which is fair only if that seat starts.
    options = body["options"] | {"first_seat": body["options"].get("first_seat") or 0}
    try:
        return new_setup(call.services.cards, body["game"], options, (), **clock)
    except (BadSetup, UnknownGame) as error:
        raise InvalidPlan(str(error)) from error
