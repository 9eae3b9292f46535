"""The host's hand on the pairings: swapping seats, keeping apart, withdrawing and replaying."""

from msgspec.structs import replace

from events.ids import derived_id
from hosting.tournaments import commands, ruling_events
from hosting.tournaments.events import Event, PairedTable, RoundPaired
from hosting.tournaments.permissions import require_host, require_official, require_unfinished
from hosting.tournaments.refusals import (
    InvalidEntrants,
    NoReplay,
    NoSuchRound,
    RoundBegun,
    TournamentLimit,
)
from hosting.tournaments.schedule import ComingRound
from hosting.tournaments.state import RoundTable, Tournament
from languages import _, number

MAX_KEPT_APART = 500
MAX_WITHDRAWN = 5000
"""Tables, in all the rounds that are withdrawn and the games that are replayed."""


def arranged(state: Tournament, round: RoundPaired) -> RoundPaired:
    """The round with the host's swaps, and with table ids that no withdrawn round has used."""
    sitter: dict[str, str] = {}
    for one, other in state.swaps:
        exchange = {one: other, other: one}
        sitter = {one: one, other: other} | sitter
        sitter = {paired: exchange.get(id, id) for paired, id in sitter.items()}

    def seat(entrants: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sitter.get(id, id) for id in entrants)

    tables = tuple(PairedTable(_fresh(state, one.id), seat(one.entrants)) for one in round.tables)
    return replace(round, tables=tables, byes=seat(round.byes))


def pairing_basis(state: Tournament) -> object:
    """All that the next pairing follows from. Swaps lapse when it changes."""
    return state.active, state.rounds, state.penalties, state.plan, state.apart


def swap(state: Tournament, command: commands.SwapSeats, coming: ComingRound) -> list[Event]:
    if command.number != coming.number or state.released >= coming.number:
        raise NoSuchRound(_("round {round} is not waiting to be released", round=command.number))
    pair, field = _pair(state, command.entrants), {one.id for one in coming.field}
    if absent := [id for id in pair if id not in field]:
        raise InvalidEntrants(
            _("{entrant} is not in round {round}", entrant=absent[0], round=coming.number)
        )
    return [ruling_events.SeatsSwapped(command.reason, coming.number, pair)]


def keep_apart(state: Tournament, command: commands.KeepApart, by: str | None) -> list[Event]:
    require_host(state, by)
    pair = _pair(state, command.entrants)
    if (frozenset(pair) in state.apart) == command.apart:
        return []
    require_unfinished(state)
    if command.apart and len(state.apart) >= MAX_KEPT_APART:
        raise TournamentLimit(
            _("a tournament keeps at most {most} pairs apart", most=MAX_KEPT_APART)
        )
    return [ruling_events.EntrantsKeptApart(command.reason, pair, command.apart)]


def withdraw(state: Tournament, command: commands.WithdrawRound, by: str | None) -> list[Event]:
    require_host(state, by)
    if state.held and command.number == len(state.rounds) + 1:
        return []
    require_unfinished(state)
    if command.number != len(state.rounds) or state.unopened or state.stopped:
        raise NoSuchRound(_("round {round} is not the one in play", round=command.number))
    tables = state.rounds[-1].tables
    for place, table in enumerate(tables, 1):
        if _has_result(table):
            raise RoundBegun(
                _("table {table} has a result; void it, or let the round stand", table=place)
            )
    _require_room(state, len(tables))
    return [ruling_events.RoundWithdrawn(command.reason, command.number)]


def replay(state: Tournament, command: commands.ReplayTable, by: str | None) -> list[Event]:
    require_official(state, by)
    if state.is_withdrawn(command.table):
        return []
    table = state.table(command.table)
    require_unfinished(state)
    if table not in state.rounds[-1].tables or state.unopened or state.stopped:
        raise NoReplay(_("only a table of the round in play can be played again; set its result"))
    if table.has_winner or not (table.outcome or table.voided):
        raise NoReplay(_("void this table first"))
    if sum(not state.entrants[id].has_left for id in table.entrants) < 2:
        raise NoReplay(
            _("fewer than two of its entrants are left; bring them back, or set a result")
        )
    _require_room(state, 1)
    return [ruling_events.TableReplayed(command.reason, table.id, derived_id("replay", table.id))]


def _has_result(table: RoundTable) -> bool:
    """A walkover is no result that anyone played for, and nor is a game of house bots alone."""
    has_people = any(place.bot is None for place in table.places)
    is_decided = table.has_winner or (bool(table.reports) and not table.voided)
    return is_decided and has_people and len(table.playing) > 1


def _fresh(state: Tournament, id: str) -> str:
    return derived_id("again", id, len(state.withdrawn)) if state.withdrawn else id


def _pair(state: Tournament, ids: tuple[str, str]) -> tuple[str, str]:
    one, other = sorted(state.entrant(id).id for id in ids)
    if one == other:
        raise InvalidEntrants(_("name two different entrants"))
    return one, other


def _require_room(state: Tournament, tables: int) -> None:
    if len(state.withdrawn) + tables > MAX_WITHDRAWN:
        raise TournamentLimit(
            _("at most {most} tables can be withdrawn or replayed", most=number(MAX_WITHDRAWN))
        )
