"""What the host and the judges decide. Played rounds stay, and all that is later follows."""

from events.refusals import NotFound
from games.protocol import ranks
from hosting.operator import OPERATOR
from hosting.tournaments import commands, events
from hosting.tournaments.events import Event
from hosting.tournaments.permissions import require_host, require_official, require_unfinished
from hosting.tournaments.refusals import InvalidResult, TableInPlay, TournamentLimit
from hosting.tournaments.sign_up import require_room
from hosting.tournaments.state import Attendance, Finish, Tournament, TournamentStatus

MAX_JUDGES = 100
MAX_RULINGS = 5000


def set_judge(state: Tournament, command: commands.SetJudge, by: str | None) -> list[Event]:
    require_host(state, by)
    if command.judge == state.judges.get(command.player, False):
        return []
    if len({*state.judges, command.player}) > MAX_JUDGES:
        raise TournamentLimit(f"a tournament can name at most {MAX_JUDGES} players as judges")
    return [events.JudgeSet(command.player, command.judge)]


def hand_over(state: Tournament, command: commands.HandOver, by: str | None) -> list[Event]:
    require_host(state, by)
    return [] if command.player == state.host else [events.HostChanged(command.player)]


def stop(state: Tournament, command: commands.Stop, by: str | None) -> list[Event]:
    """Pair no more rounds. The tournament finishes when its tables in play have."""
    require_host(state, by)
    if state.stopped:
        return []
    require_unfinished(state)
    finished = [] if state.in_play else [events.TournamentFinished()]
    return [events.TournamentStopped(command.reason), *finished]


def rule(state: Tournament, command: commands.Command, by: str | None) -> list[Event]:
    require_official(state, by)
    event = _ruling(state, command)
    if event and len(state.rulings) >= MAX_RULINGS and by != OPERATOR:
        raise TournamentLimit(f"a tournament has at most {MAX_RULINGS} rulings")
    return [event] if event else []


def _ruling(state: Tournament, command: commands.Command) -> Event | None:
    match command:
        case commands.CorrectResult():
            return _correction(state, command)
        case commands.StopTable(id, reason):
            table = state.table(id)
            return None if table.ended or table.outcome else events.TableEnded(reason, id)
        case commands.VoidTable(id, reason):
            return None if state.table(id).voided else events.TableVoided(reason, id)
        case commands.GivePenalty(id, entrant, points, reason):
            given = events.PenaltyGiven(reason, id, state.entrant(entrant).id, points)
            return None if id in state.penalties else given
        case commands.RevokePenalty(id, reason):
            if id not in state.penalties:
                raise NotFound(f"this tournament has no penalty {id}")
            return None if state.penalties[id].revoked else events.PenaltyRevoked(reason, id)
        case commands.Disqualify(id, reason) if not _is_disqualified(state, id):
            return events.EntrantDisqualified(reason, id)
        case commands.Reinstate(id, reason) if _is_disqualified(state, id):
            if state.status is not TournamentStatus.FINISHED:
                require_room(state, 1)
            return events.EntrantReinstated(reason, id)
    return None


def _is_disqualified(state: Tournament, entrant: str) -> bool:
    return state.entrant(entrant).status is Attendance.DISQUALIFIED


def _correction(state: Tournament, command: commands.CorrectResult) -> Event | None:
    table = state.table(command.table)
    if table.outcome is None:
        raise TableInPlay("this table is still in play; end it or void it first")
    seats, before = len(table.entrants), table.correction or table.outcome.finishes
    scores = command.scores or ([one.score for one in before] if before else [0] * seats)
    if len(command.ranks) != seats or len(scores) != seats:
        raise InvalidResult(f"give {seats} ranks, and {seats} scores or none, in seat order")
    places = ranks([(-rank,) for rank in command.ranks])
    # A forfeit stands for as long as the absent entrant is left in last place.
    absent = [
        bool(before and before[seat].absent) and places[seat] == max(places)
        for seat in range(seats)
    ]
    finishes = tuple(map(Finish, places, scores, absent))
    if finishes == table.finishes:
        return None
    return events.ResultCorrected(command.reason, table.id, finishes)
