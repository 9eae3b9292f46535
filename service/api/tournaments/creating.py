"""Creating a tournament."""

from marshmallow import fields, validate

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
from service.api.table_forms import TableTerms, clock_field, game_field, options_field
from service.api.tournaments.replies import shown
from service.http.calls import Call
from service.http.forms import Form, default, listed, nested, nullable, optional, required
from service.http.inputs import Flag, about, whole_number
from service.http.routing import Access, Routes
from usecases.tournaments.commands import run

routes = Routes("Tournaments")

SECONDS_PER_PROMPT = 60
LONGEST_NAME = 120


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
                r"^[ -~]{1,128}\Z", error="1 to 128 printable ASCII characters."
            ),
            metadata=about("It decides the pairings, never the cards. The id if left out."),
        )
    )


@routes.post(
    "/v1/tournaments",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(InvalidName, InvalidPlan),
)
def create_tournament(call: Call, body: NewTournament) -> TournamentView:
    """Create a tournament. The caller is its host."""
    id, setup, asked = call.new_id("tournament"), _setup(call, body), body.table_size
    size = TableSize(asked.min, asked.preferred, asked.max) if asked else usual_size(setup.game)
    points = tuple(body.points or reversed(range(size.preferred)))
    plan = Plan(
        name=clean_name(body.name, "a tournament's name", LONGEST_NAME),
        seed=body.seed or id,
        setup=setup,
        format=body.format,
        rounds=body.rounds if body.format is Format.SWISS else None,
        table_size=size,
        top_cut=body.top_cut,
        advance=body.advance,
        points=points,
        bye_points=points[0] if body.bye_points is None else body.bye_points,
        tie_breaks=tuple(TieBreak if body.tie_breaks is None else body.tie_breaks),
        cap=body.cap or most_entrants(body.format),
        invite_only=body.invite_only,
        check_in=body.check_in,
        late_entry=body.late_entry,
        manual_rounds=body.manual_rounds,
        drop_absent=body.drop_absent,
    )
    return shown(call, run(call, id, CreateTournament(plan)))


def _setup(call: Call, body: NewTournament) -> Setup:
    unset = None if body.has("clock") else SECONDS_PER_PROMPT
    seconds = body.clock.seconds_per_prompt if body.clock else unset
    # Pairing shares out the turns at seat 0, which is fair only if that seat starts.
    options = body.options | {"first_seat": body.options.get("first_seat") or 0}
    try:
        return new_setup(
            call.cards, body.game, options, (), seconds_per_prompt=seconds, **body.terms()
        )
    except (BadSetup, UnknownGame) as error:
        raise InvalidPlan(str(error)) from error
