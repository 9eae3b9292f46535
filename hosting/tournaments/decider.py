"""The tournament's decider: which rule takes each command, and how an entry changes the state."""

from collections.abc import Sequence
from typing import Any

import msgspec

from events.decider import Context, Decider, Due, Lane
from events.entries import Entry
from games.codec import read_tagged
from hosting.tournaments import commands, pledges, progress, rulings, sign_up
from hosting.tournaments.commands import COMMANDS, Command, CreateTournament, MoveOn
from hosting.tournaments.earlier_pairings import EarlierPairing
from hosting.tournaments.events import EVENTS, Event, RoundPaired, RulingEvent, TournamentCreated
from hosting.tournaments.pairing import PAIRING_VERSION
from hosting.tournaments.plan import check_plan
from hosting.tournaments.state import Ruling, Tournament, TournamentStatus

QUICKLY_PAIRED = 100
"""A larger field is paired in the slow lane, where it holds up no clock and no quick bot."""

_CREATION = {"type": CreateTournament.__struct_config__.tag}


class TournamentDecider(Decider[Tournament]):
    kind = "tournament"

    def decide(
        self, state: Tournament | None, command: Command | EarlierPairing, context: Context
    ) -> Sequence[Event] | None:
        if state is not None:
            return _decide(state, command, context.by) or None
        if not isinstance(command, CreateTournament) or context.by is None:
            return None
        check_plan(command.plan)
        return [TournamentCreated(command.plan)]

    def evolve(self, state: Tournament | None, entry: Entry, context: Context) -> Tournament:
        if state is None:
            plan, host = _creation(entry).plan, str(context.by)
            state = Tournament(id=context.id, host=host, plan=plan, created_at=context.at)
        tournament = state.copy()
        tournament.version, tournament.at = context.version, context.at
        for data in entry.events:
            event: Event = read_tagged(EVENTS, data)
            event.apply(tournament)
            if isinstance(event, RulingEvent):
                tournament.rulings += (Ruling(context.version, context.at, str(context.by), event),)
        return tournament

    def due(self, state: Tournament) -> Due | None:
        """Due after every change, since any may allow a next step. The worker sets later looks."""
        if state.status is not TournamentStatus.PLAYING:
            return None
        slow = not state.in_play and state.headcount > QUICKLY_PAIRED
        return Due(state.at, Lane.SLOW if slow else Lane.QUICK, state.host, awaited=not slow)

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


def _decide(state: Tournament, command: Command | EarlierPairing, by: str | None) -> list[Event]:
    match command:
        case commands.CreateTournament():
            return []
        case commands.Enter():
            return sign_up.enter(state, command, by)
        case commands.EnterBot():
            return sign_up.enter_bot(state, command, by)
        case commands.EnterRoster():
            return sign_up.enter_roster(state, command, by)
        case commands.Claim():
            return sign_up.claim(state, command, by)
        case commands.Attend(entrant):
            return sign_up.attend(state, state.entrant(entrant), by)
        case commands.Pledge():
            return pledges.pledge(state, command, by)
        case commands.Drop(entrant):
            return sign_up.drop(state, state.entrant(entrant), by)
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
        case commands.SetJudge():
            return rulings.set_judge(state, command, by)
        case commands.HandOver():
            return rulings.hand_over(state, command, by)
        case commands.Stop():
            return rulings.stop(state, command, by)
    return rulings.rule(state, command, by)
