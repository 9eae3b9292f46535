"""Results in person: one entrant reports, another confirms, and an official has the last word."""

from collections.abc import Sequence

from games.protocol import ranks
from hosting.tournaments.commands import ReportResult
from hosting.tournaments.events import Event, OutcomeCollected, ResultReported
from hosting.tournaments.refusals import (
    InvalidResult,
    NotAtTable,
    ResultSettled,
    TournamentLimit,
    WrongPlay,
)
from hosting.tournaments.ruling_events import ResultCorrected
from hosting.tournaments.state import Finish, Outcome, RoundTable, Tournament, with_forfeits
from languages import _, ngettext

MAX_REPORTS = 30
"""From the entrants of one table."""


def report(state: Tournament, command: ReportResult, by: str | None) -> list[Event]:
    table, entrant = state.table(command.table), state.entrant_of(by)
    is_official = state.is_official(by)
    if not is_official and not (entrant and entrant.id in table.playing):
        raise NotAtTable(_("only those who play at this table, the host or a judge may report it"))
    if not state.plan.in_person:
        raise WrongPlay(_("an online game gives its own result; an official can correct it"))
    finishes = _finishes(table, command)
    if entrant and not is_official:
        return _from_entrant(table, entrant.id, finishes)
    return from_official(table, finishes, command.reason)


def from_official(table: RoundTable, finishes: tuple[Finish, ...], reason: str) -> list[Event]:
    """It counts at once. It is a ruling only where it overrules a report or a result."""
    if finishes == table.finishes and not table.disputed:
        return []
    ruling = ResultCorrected(reason, table.id, finishes)
    if table.outcome:
        return [ruling]
    said = [with_forfeits(one.finishes, table.forfeits) for one in table.reports]
    overrules = any(one != finishes for one in [*said, with_forfeits(finishes, table.forfeits)])
    entered = [ResultReported(table.id, None, finishes), closed(table, finishes)]
    return [*entered, ruling] if overrules else entered


def closed(table: RoundTable, finishes: tuple[Finish, ...] | None) -> Event:
    return OutcomeCollected(Outcome(table.id, "", finishes))


def _from_entrant(table: RoundTable, entrant: str, finishes: tuple[Finish, ...]) -> list[Event]:
    """It counts once two have reported and all who have agree. After that, a report disputes it."""
    said = {one.entrant: with_forfeits(one.finishes, table.forfeits) for one in table.reports}
    if None in said or table.correction or table.voided or (table.outcome and len(said) < 2):
        if finishes == table.finishes:
            return []
        raise ResultSettled(_("an official has settled this result; ask them if it is wrong"))
    if said.get(entrant) == finishes:
        return []
    if table.reports_made >= MAX_REPORTS:
        raise TournamentLimit(
            _("a table takes at most {most} reports; ask an official", most=MAX_REPORTS)
        )
    said[entrant] = finishes
    events: list[Event] = [ResultReported(table.id, entrant, finishes)]
    if table.outcome or len(said) < 2 or len(set(said.values())) > 1:
        return events
    return [*events, closed(table, finishes)]


def _finishes(table: RoundTable, command: ReportResult) -> tuple[Finish, ...]:
    scores = _by_seat(table, command.scores)
    merits = [-rank for rank in _by_seat(table, command.ranks)] if command.ranks else scores
    places = ranks([(merit,) for merit in merits])
    return with_forfeits(tuple(map(Finish, places, scores)), table.forfeits)


def _by_seat(table: RoundTable, numbers: Sequence[int]) -> list[int]:
    """A seat that has forfeited may be given any number, or be left out."""
    if len(numbers) == len(table.entrants):
        return list(numbers)
    if len(numbers) != len(table.playing):
        raise InvalidResult(
            ngettext(
                "give {count} score, and {count} rank or none, in seat order",
                "give {count} scores, and {count} ranks or none, in seat order",
                len(table.entrants),
            )
        )
    given = iter(numbers)
    return [0 if seat in table.forfeits else next(given) for seat in range(len(table.entrants))]
