"""A tournament's settings. The log pins all of them, and each change."""

from collections.abc import Mapping
from enum import StrEnum
from hashlib import sha256
from typing import Any

from msgspec import UNSET, Struct, UnsetType, convert
from msgspec.structs import replace

from events.decider import plain
from games.chance import Chance
from games.registry import UnknownGame, find_game
from games.shapes import BadSetup
from hosting.tables.setup import DAY, SeatSetup, Setup
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.refusals import InvalidPlan
from languages import _, ngettext

RULES_VERSION = 2
"""The version of the rules for who plays a round, for points and for standings."""

MAX_ENTRANTS = 2000
MAX_ROUND_ROBIN = 32
MAX_ROUNDS = 30
MAX_SEATS = 6
MAX_POINTS = 1000
MAX_ROUND_SECONDS = 70 * DAY


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class Play(StrEnum):
    """In person, tables are paired and numbered, and no cards are dealt."""

    ONLINE = "online"
    IN_PERSON = "in_person"


class TieBreak(StrEnum):
    OPPONENTS = "opponents"
    GAME_SCORE = "game_score"
    HEAD_TO_HEAD = "head_to_head"


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    seed: str
    setup: Setup
    """What every table is opened with, but for its places."""
    format: Format
    table_size: TableSize
    points: tuple[int, ...]
    """By place, best first."""
    bye_points: int
    cap: int
    rounds: int | None = None
    top_cut: int | None = None
    advance: int = 1
    tie_breaks: tuple[TieBreak, ...] = tuple(TieBreak)
    invite_only: bool = False
    check_in: bool = False
    late_entry: bool = True
    manual_rounds: bool = False
    drop_absent: bool = True
    rules_version: int = RULES_VERSION
    # A later setting is unset unless it is chosen, so earlier logs keep their bytes.
    play: Play | UnsetType = UNSET
    description: str | UnsetType = UNSET
    starts_at: str | UnsetType = UNSET
    round_seconds: int | UnsetType = UNSET
    league: str | UnsetType = UNSET

    @property
    def in_person(self) -> bool:
        return self.play is Play.IN_PERSON

    def chance(self, purpose: str, step: int = 0) -> Chance:
        return Chance(sha256(f"{purpose}:{self.seed}".encode()).digest(), step)

    @property
    def knockout_size(self) -> TableSize:
        """A cut smaller than the smallest table is one table, such as a final of two."""
        return replace(self.table_size, min=min(self.table_size.min, self.top_cut or MAX_SEATS))


def changed_plan(plan: Plan, changes: Mapping[str, Any]) -> Plan:
    """`changes` is JSON: fields of the plan, and `seconds_per_prompt`. A null takes one away."""
    fields = plain(plan) | dict(changes)
    if "seconds_per_prompt" in fields:
        fields["setup"] = fields["setup"] | {"seconds_per_prompt": fields.pop("seconds_per_prompt")}
    return convert({name: value for name, value in fields.items() if value is not None}, Plan)


def most_entrants(format: Format) -> int:
    return MAX_ROUND_ROBIN if format is Format.ROUND_ROBIN else MAX_ENTRANTS


def usual_size(game_id: str) -> TableSize:
    """Tables of four, or of three, as near as the game allows."""
    game = find_game(game_id)
    return TableSize(*(min(max(seats, game.min_seats), game.max_seats) for seats in (3, 4, 4)))


def check_plan(plan: Plan) -> None:
    size, swiss, most = plan.table_size, plan.format is Format.SWISS, most_entrants(plan.format)
    falling = list(plan.points) == sorted(plan.points, reverse=True) and len(set(plan.points)) > 1
    if not 2 <= size.min <= size.preferred <= size.max <= MAX_SEATS:
        raise InvalidPlan(
            _("table_size needs 2 <= min <= preferred <= max <= {most}", most=MAX_SEATS)
        )
    if swiss and not plan.rounds:
        raise InvalidPlan(_("a swiss tournament needs rounds"))
    if plan.top_cut and plan.format is Format.KNOCKOUT:
        raise InvalidPlan(_("top_cut follows swiss or round_robin, not a knockout"))
    if not falling:
        raise InvalidPlan(
            _("points must fall from the first place to the last, such as [3, 2, 1, 0]")
        )
    if len(set(plan.tie_breaks)) < len(plan.tie_breaks):
        raise InvalidPlan(_("tie_breaks may name each one only once"))
    if not size.min <= plan.cap <= most:
        raise InvalidPlan(
            _("cap must be from {least} to {most} for this format", least=size.min, most=most)
        )
    if (plan.top_cut or 0) > plan.cap and plan.rules_version >= 2:
        raise InvalidPlan(
            ngettext(
                "top_cut cannot be more than the cap of {count} entrant",
                "top_cut cannot be more than the cap of {count} entrants",
                plan.cap,
            )
        )
    try:
        for seats in range(plan.knockout_size.min, size.max + 1):
            replace(plan.setup, places=(SeatSetup(),) * seats).rules()
    except (BadSetup, UnknownGame) as error:
        raise InvalidPlan(
            _("a table of {seats} cannot be played: {error}", seats=seats, error=error)
        ) from error
