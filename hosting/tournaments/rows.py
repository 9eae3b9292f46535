"""The host mends the list of entrants: a wrong name, a duplicate, a lost claim."""

from hosting.tournaments import commands, ruling_events
from hosting.tournaments.events import AttendanceChanged, Event
from hosting.tournaments.forfeits import unseated
from hosting.tournaments.permissions import require_host, require_unfinished
from hosting.tournaments.refusals import InvalidEntrants, NotYourName, TableInPlay
from hosting.tournaments.sign_up import require_taking_part
from hosting.tournaments.state import Attendance, Entrant, Tournament
from languages import _


def named_player(entrant: Entrant) -> str:
    """The player whose name the host chose, and may change."""
    if entrant.bot:
        return entrant.player
    if entrant.row and (entrant.unclaimed or entrant.row != entrant.player):
        return entrant.row
    raise NotYourName(
        _("this entrant has a player of their own, and can rename it in the settings")
    )


def rename(state: Tournament, command: commands.Rename, by: str | None) -> list[Event]:
    require_host(state, by)
    entrant = state.entrant(command.entrant)
    require_taking_part(entrant)
    named_player(entrant)
    return [ruling_events.EntrantRenamed("", entrant.id)]


def merge(state: Tournament, command: commands.Merge, by: str | None) -> list[Event]:
    """The row that is kept goes to the duplicate's player, if nobody has claimed it."""
    require_host(state, by)
    spare, kept = state.entrant(command.entrant), state.entrant(command.into)
    if spare.merged_into == kept.id:
        return []
    require_unfinished(state)
    for entrant in spare, kept:
        require_taking_part(entrant)
        if entrant.bot or entrant.status is Attendance.DISQUALIFIED or spare is kept:
            raise InvalidEntrants(_("merge two different people, neither of them disqualified"))
    if _has_played(state, spare.id):
        raise InvalidEntrants(_("{entrant} has played, so it is the one to keep", entrant=spare.id))
    if kept.unclaimed and not spare.unclaimed:
        _require_between_games(state, kept)
    merged = ruling_events.EntrantsMerged(command.reason, spare.id, kept.id)
    events = [*unseated(state, spare.id, command.reason), merged]
    if spare.status is Attendance.ACTIVE and kept.status is not Attendance.ACTIVE:
        events.append(AttendanceChanged(kept.id, Attendance.ACTIVE))
    return events


def issue_code(state: Tournament, command: commands.IssueClaimCode, by: str | None) -> list[Event]:
    """The place goes to a new player, so that no code ever opens someone's own account."""
    require_host(state, by)
    entrant = state.entrant(command.entrant)
    if entrant.row == command.player:
        return []
    require_unfinished(state)
    require_taking_part(entrant)
    if entrant.bot:
        raise InvalidEntrants(_("a house bot's place cannot be claimed"))
    _require_between_games(state, entrant)
    return [ruling_events.ClaimCodeIssued(command.reason, entrant.id, command.player)]


def _has_played(state: Tournament, entrant: str) -> bool:
    return any(
        id == entrant and not finish.absent
        for table in state.tables()
        for id, finish in zip(table.entrants, table.finishes or (), strict=False)
    )


def _require_between_games(state: Tournament, entrant: Entrant) -> None:
    if not state.plan.in_person and state.table_of(entrant.id):
        raise TableInPlay(
            _("{entrant} has a game in play; wait for its end, or forfeit it", entrant=entrant.id)
        )
