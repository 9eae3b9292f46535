"""What the host and the judges decide. Played rounds stay, and all that is later follows."""

from msgspec import UNSET
from msgspec.structs import replace

from events.refusals import NotFound
from games.protocol import ranks
from hosting.operator import OPERATOR
from hosting.tournaments import commands, events, ruling_events
from hosting.tournaments.events import Event
from hosting.tournaments.forfeits import unseated
from hosting.tournaments.permissions import require_host, require_official, require_unfinished
from hosting.tournaments.plan import Format
from hosting.tournaments.refusals import (
    InvalidResult,
    TableInPlay,
    TournamentLimit,
    TournamentNotOver,
    TournamentOver,
    WrongPlay,
)
from hosting.tournaments.reports import closed, from_official
from hosting.tournaments.sign_up import require_room, require_taking_part
from hosting.tournaments.state import (
    Attendance,
    Finish,
    RoundTable,
    Tournament,
    TournamentStatus,
    with_forfeits,
)
from languages import _, ngettext

MAX_JUDGES = 100
MAX_RULINGS = 5000


def set_judge(state: Tournament, command: commands.SetJudge, by: str | None) -> list[Event]:
    require_host(state, by)
    if command.judge == state.judges.get(command.player, False):
        return []
    if len({*state.judges, command.player}) > MAX_JUDGES:
        raise TournamentLimit(
            _("a tournament can name at most {most} players as judges", most=MAX_JUDGES)
        )
    return [events.JudgeSet(command.player, command.judge)]


def hand_over(state: Tournament, command: commands.HandOver, by: str | None) -> list[Event]:
    require_host(state, by)
    return [] if command.player == state.host else [events.HostChanged(command.player)]


def stop(state: Tournament, command: commands.Stop, by: str | None) -> list[Event]:
    """Pair no more rounds. The tournament finishes when its tables in play have."""
    require_host(state, by)
    is_overruling = by == OPERATOR and state.in_play and not _was_stopped_by_operator(state)
    if state.stopped and not is_overruling:
        return []
    require_unfinished(state)
    finished = [] if state.in_play else [events.TournamentFinished()]
    return [ruling_events.TournamentStopped(command.reason), *finished]


def call_off(state: Tournament, command: commands.CallOff, by: str | None) -> list[Event]:
    """Stop with no winner. A worker voids the online tables in play, and then finishes it."""
    require_host(state, by)
    if state.called_off:
        return []
    require_unfinished(state)
    closing = [closed(table, None) for table in state.in_play if state.plan.in_person]
    finished = [] if state.in_play else [events.TournamentFinished()]
    return [ruling_events.TournamentCalledOff(command.reason), *closing, *finished]


def reopen(state: Tournament, command: commands.Reopen, by: str | None) -> list[Event]:
    """Undo a finish, a stop or a calling off."""
    require_host(state, by)
    if _was_stopped_by_operator(state):
        raise TournamentOver(_("the operator stopped this tournament, so it cannot be reopened"))
    if state.status is TournamentStatus.FINISHED:
        return [ruling_events.TournamentReopened(command.reason, held=True)]
    if state.stopped:
        raise TournamentNotOver(_("it can be reopened once its tables in play have ended"))
    return []


def rule(state: Tournament, command: commands.Command, by: str | None) -> list[Event]:
    require_official(state, by)
    match command:
        case commands.CorrectResult():
            return _correction(state, command)
        case commands.StopTable(id, reason):
            table = state.table(id)
            if state.plan.in_person:
                raise WrongPlay(_("a table in person ends when its result is reported"))
            return [] if table.ended or table.outcome else [ruling_events.TableEnded(reason, id)]
        case commands.VoidTable(id, reason) if not state.is_withdrawn(id):
            return _voiding(state, state.table(id), reason)
        case commands.GivePenalty(id, entrant, points, reason, hundredths):
            terms = state.entrant(entrant).id, points, hundredths or UNSET
            return [] if id in state.penalties else [ruling_events.PenaltyGiven(reason, id, *terms)]
        case commands.RevokePenalty(id, reason):
            if id not in state.penalties:
                raise NotFound(_("this tournament has no penalty {id}", id=id))
            return [] if state.penalties[id].revoked else [ruling_events.PenaltyRevoked(reason, id)]
        case commands.Disqualify(id, reason, forfeit) if not _is_disqualified(state, id):
            require_taking_part(state.entrant(id))
            forfeits = unseated(state, id, reason) if forfeit else []
            return [ruling_events.EntrantDisqualified(reason, id), *forfeits]
        case commands.Reinstate(id, reason) if _is_disqualified(state, id):
            if state.status is not TournamentStatus.FINISHED:
                require_room(state, 1)
            return [ruling_events.EntrantReinstated(reason, id)]
    return []


def require_rulings_left(state: Tournament, made: list[Event]) -> None:
    """A tournament that is out of rulings can still be stopped."""
    endings = ruling_events.TournamentStopped | ruling_events.TournamentCalledOff
    rulings = (one for one in made if isinstance(one, ruling_events.RulingEvent))
    if len(state.rulings) >= MAX_RULINGS and any(not isinstance(one, endings) for one in rulings):
        raise TournamentLimit(_("a tournament has at most {most} rulings", most=MAX_RULINGS))


def _was_stopped_by_operator(state: Tournament) -> bool:
    stops = (one for one in state.rulings if isinstance(one.event, ruling_events.TournamentStopped))
    return any(one.by == OPERATOR for one in stops)


def _is_disqualified(state: Tournament, entrant: str) -> bool:
    return state.entrant(entrant).status is Attendance.DISQUALIFIED


def _voiding(state: Tournament, table: RoundTable, reason: str) -> list[Event]:
    if table.voided:
        return []
    made: list[Event] = [ruling_events.TableVoided(reason, table.id)]
    if state.plan.in_person and table.outcome is None:
        made.append(closed(table, None))
    last = state.rounds[-1]
    was_deciding = last.stage is Format.KNOCKOUT and table in last.tables and not state.stopped
    if was_deciding and state.status is TournamentStatus.FINISHED and state.plan.rules_version >= 2:
        made.append(ruling_events.TournamentReopened(reason, held=False))
    return made


def _correction(state: Tournament, command: commands.CorrectResult) -> list[Event]:
    table = state.table(command.table)
    if table.outcome is None and not state.plan.in_person:
        raise TableInPlay(_("this table is still in play; end it or void it first"))
    seats, before = len(table.entrants), table.last_finishes
    scores = command.scores or ([one.score for one in before] if before else [0] * seats)
    if len(command.ranks) != seats or len(scores) != seats:
        raise InvalidResult(
            ngettext(
                "give {count} rank, and {count} score or none, in seat order",
                "give {count} ranks, and {count} scores or none, in seat order",
                seats,
            )
        )
    places = ranks([(-rank,) for rank in command.ranks])
    # A forfeit stands for as long as the absent entrant is left in last place.
    forfeits = _forfeits(state, table)
    finishes = tuple(
        replace(forfeits[seat], rank=place, score=score)
        if seat in forfeits and place == max(places)
        else Finish(place, score)
        for seat, (place, score) in enumerate(zip(places, scores, strict=True))
    )
    return from_official(table, finishes, command.reason)


def _forfeits(state: Tournament, table: RoundTable) -> dict[int, Finish]:
    """By seat. Where all were absent, as when a table is ended unplayed, none is singled out."""
    before = table.last_finishes
    if not before or (all(one.absent for one in before) and state.plan.rules_version >= 2):
        before = with_forfeits((Finish(1, 0),) * len(table.entrants), table.forfeits)
    return {seat: finish for seat, finish in enumerate(before) if finish.absent}
