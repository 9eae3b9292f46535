"""The tournament's decider: which rule takes each command, and how an entry changes the state."""

from collections.abc import Sequence
from typing import Any, get_args

import msgspec

from events.decider import Context, Decider, Due, Lane
from events.entries import Entry
from games.codec import read_tagged
from hosting.operator import OPERATOR
from hosting.tournaments import (
    commands,
    forfeits,
    pledges,
    progress,
    reports,
    rows,
    rulings,
    seating,
    settings,
    sign_up,
    timer,
)
from hosting.tournaments.commands import COMMANDS, Command, CreateTournament, MoveOn
from hosting.tournaments.earlier_pairings import EarlierPairing
from hosting.tournaments.events import CountedInLeague, Event, RoundPaired, TournamentCreated
from hosting.tournaments.pairing import PAIRING_VERSION
from hosting.tournaments.permissions import require_host
from hosting.tournaments.plan import check_plan
from hosting.tournaments.ruling_events import AnyRuling, RulingEvent
from hosting.tournaments.state import Ruling, Tournament, TournamentStatus
from languages import N_

EVENTS: tuple[type[Event], ...] = (
    *(kind for kind in Event.__subclasses__() if kind is not RulingEvent),
    *get_args(AnyRuling),
)
QUICKLY_PAIRED = 100
"""A larger field is paired in the slow lane, where it holds up no clock and no quick bot."""

_CREATION = {"type": CreateTournament.__struct_config__.tag}


class TournamentDecider(Decider[Tournament]):
    kind = "tournament"
    not_found = N_("there is no tournament {id}")

    def decide(
        self, state: Tournament | None, command: Command | EarlierPairing, context: Context
    ) -> Sequence[Event] | None:
        if state is not None:
            made = _decide(state, command, context.by, context.at)
            if context.by != OPERATOR:
                rulings.require_rulings_left(state, made)
            return made or None
        if not isinstance(command, CreateTournament) or context.by is None:
            return None
        check_plan(command.plan)
        settings.require_start_ahead(command.plan, context.at)
        return [TournamentCreated(command.plan)]

    def evolve(self, state: Tournament | None, entry: Entry, context: Context) -> Tournament:
        if state is None:
            plan, host = _creation(entry).plan, str(context.by)
            state = Tournament(id=context.id, host=host, plan=plan, created_at=context.at)
        tournament = state.copy()
        tournament.version, tournament.at = context.version, context.at
        tournament.league_is_behind |= bool(state.plan.league and state.finished_version)
        for data in entry.events:
            event: Event = read_tagged(EVENTS, data)
            event.apply(tournament)
            if isinstance(event, RulingEvent):
                by = str(context.by)
                role = {state.host: "host", OPERATOR: "operator"}.get(by, "judge")
                tournament.rulings += (Ruling(context.version, context.at, by, event, role),)
        if state.swaps and seating.pairing_basis(state) != seating.pairing_basis(tournament):
            tournament.swaps = ()
        return tournament

    def due(self, state: Tournament) -> Due | None:
        """Due after every change, since any may allow a next step. The worker sets later looks."""
        if state.league_is_behind:
            return Due(state.at, owner=state.host, awaited=False)
        if starts_at := progress.start_time(state):
            return Due(max(starts_at, state.at), owner=state.host)
        if state.status is not TournamentStatus.PLAYING:
            return None
        slow = not state.in_play and state.headcount > QUICKLY_PAIRED
        return Due(state.at, Lane.SLOW if slow else Lane.QUICK, state.host, awaited=not slow)

    def is_finished(self, state: Tournament) -> bool:
        return state.status is TournamentStatus.FINISHED

    def action_of(
        self, state: Tournament | None, command: Command | EarlierPairing
    ) -> dict[str, Any]:
        if isinstance(command, EarlierPairing):
            command = MoveOn()
        return dict(_CREATION) if state is None else super().action_of(state, command)


def command_of(entry: Entry) -> Command | EarlierPairing:
    """The command that an entry logs. Raises `msgspec.ValidationError`."""
    if entry.action == _CREATION:
        return CreateTournament(_creation(entry).plan)
    command: Command = read_tagged(COMMANDS, entry.action)
    round = round_paired_in(entry)
    if command == MoveOn() and round and 1 <= round.pairing_version < PAIRING_VERSION:
        return EarlierPairing(round)
    return command


def round_paired_in(entry: Entry) -> RoundPaired | None:
    event = read_tagged(EVENTS, entry.events[0]) if entry.events else None
    return event if isinstance(event, RoundPaired) else None


def _creation(entry: Entry) -> TournamentCreated:
    return msgspec.convert(entry.events[0] if entry.events else None, TournamentCreated)


def _decide(
    state: Tournament, command: Command | EarlierPairing, by: str | None, at: int
) -> list[Event]:
    match command:
        case commands.CreateTournament():
            return []
        case commands.Enter():
            return sign_up.enter(state, command, by)
        case commands.EnterBot():
            return sign_up.enter_bot(state, command, by)
        case commands.InvitePlayer():
            return sign_up.invite(state, command, by)
        case commands.EnterRoster():
            return sign_up.enter_roster(state, command, by)
        case commands.Claim():
            return sign_up.claim(state, command, by)
        case commands.Attend(entrant):
            return sign_up.attend(state, state.entrant(entrant), by)
        case commands.Pledge():
            return pledges.pledge(state, command, by)
        case commands.CheckInAll():
            return sign_up.check_in_all(state, command, by)
        case commands.Drop(entrant, forfeit):
            return sign_up.drop(state, state.entrant(entrant), by, forfeit)
        case commands.Rename():
            return rows.rename(state, command, by)
        case commands.Merge():
            return rows.merge(state, command, by)
        case commands.IssueClaimCode():
            return rows.issue_code(state, command, by)
        case commands.ChangeSettings():
            return settings.change(state, command, by, at)
        case commands.StartOnTime():
            return progress.start_on_time(state, command, at) if by is None else []
        case commands.ReleaseRound(number):
            return progress.release(state, number, by)
        case commands.OpenRound(number):
            return progress.open_round(state, number) if by is None else []
        case commands.CollectOutcomes():
            return progress.collect(state, command) if by is None else []
        case commands.MoveOn():
            return progress.move_on(state) if by is None else []
        case EarlierPairing():
            return progress.move_on(state, command.checked) if by is None else []
        case commands.NoteCounted(version):
            is_news = state.league_is_behind and version == state.version
            return [CountedInLeague()] if is_news and by is None else []
        case commands.SwapSeats():
            require_host(state, by)
            return seating.swap(state, command, progress.ready_round(state))
        case commands.KeepApart():
            return seating.keep_apart(state, command, by)
        case commands.WithdrawRound():
            return seating.withdraw(state, command, by)
        case commands.ReplayTable():
            return seating.replay(state, command, by)
        case commands.PauseTimer(paused):
            return timer.pause(state, paused, by, at)
        case commands.ExtendTimer(seconds):
            return timer.extend(state, seconds, by, at)
        case commands.CallTime():
            return timer.call_time(state, command, at) if by is None else []
        case commands.ReportResult():
            return reports.report(state, command, by)
        case commands.Forfeit():
            return forfeits.forfeit(state, command, by)
        case commands.CallOff():
            return rulings.call_off(state, command, by)
        case commands.Reopen():
            return rulings.reopen(state, command, by)
        case commands.SetJudge():
            return rulings.set_judge(state, command, by)
        case commands.HandOver():
            return rulings.hand_over(state, command, by)
        case commands.Stop():
            return rulings.stop(state, command, by)
    return rulings.rule(state, command, by)
