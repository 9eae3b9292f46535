"""The league's decider."""

from collections.abc import Sequence
from typing import get_args

import msgspec

from events.decider import Context, Decider
from events.entries import Entry
from games.codec import read_tagged
from hosting.leagues.commands import (
    AddTournament,
    ChangeLeague,
    CountTournament,
    CreateLeague,
    InvalidLeague,
    LeagueCommand,
    LeagueEvent,
    LeagueLimit,
    LeagueSet,
    MergeMembers,
    NotLeagueHost,
    PlayersLinked,
    SplitMember,
    TournamentAdded,
    TournamentCounted,
)
from hosting.leagues.state import MAX_TOURNAMENTS, Counted, League, LeagueSettings
from languages import N_, _, number

MAX_PLACINGS = 100_000
"""In the whole log. A ruling that changes a tournament's places logs them all again."""
MAX_ENTRIES = 10_000


class LeagueDecider(Decider[League]):
    kind = "league"
    not_found = N_("there is no league {id}")

    def decide(
        self, state: League | None, command: LeagueCommand, context: Context
    ) -> Sequence[LeagueEvent] | None:
        if isinstance(command, CreateLeague):
            return None if state or not context.by else [_set(command.settings, context.by)]
        if state is None:
            return None
        if isinstance(command, CountTournament):
            made = [] if context.by else _count(state, command)
        elif context.by != state.host:
            raise NotLeagueHost(_("only the host of this league may do that"))
        else:
            made = _from_host(state, command)
        if made and state.version >= MAX_ENTRIES:
            raise LeagueLimit(
                _("a league has at most {most} changes; start a new one", most=number(MAX_ENTRIES))
            )
        return made or None

    def evolve(self, state: League | None, entry: Entry, context: Context) -> League:
        events = msgspec.convert(entry.events, list[LeagueEvent])
        if state is None:
            first = msgspec.convert(entry.events[0], LeagueSet)
            state = League(
                id=context.id, host=first.host, settings=first.settings, created_at=context.at
            )
        league = state.copy()
        league.version = context.version
        for event in events:
            _apply(league, event)
        return league


def command_of(entry: Entry) -> LeagueCommand:
    command: LeagueCommand = read_tagged(get_args(LeagueCommand), entry.action)
    return command


def _from_host(
    state: League, command: ChangeLeague | AddTournament | MergeMembers | SplitMember
) -> list[LeagueEvent]:
    match command:
        case ChangeLeague(settings, host):
            is_same = (settings, host) == (state.settings, state.host)
            return [] if is_same else [_set(settings, host)]
        case AddTournament(tournament, game):
            if game != state.settings.game:
                raise InvalidLeague(
                    _("this league plays {own}, not {game}", own=state.settings.game, game=game)
                )
            if tournament in state.tournaments:
                return []
            if len(state.tournaments) >= MAX_TOURNAMENTS:
                raise LeagueLimit(
                    _("a league has at most {most} tournaments", most=MAX_TOURNAMENTS)
                )
            return [TournamentAdded(tournament)]
        case MergeMembers(member, into):
            if member == into or not state.member(into):
                raise InvalidLeague(_("merge a member into another who is still in the league"))
            return [PlayersLinked(into, players)] if (players := state.member(member)) else []
        case SplitMember():
            return _split(state, command)


def _set(settings: LeagueSettings, host: str) -> LeagueSet:
    if list(settings.points) != sorted(settings.points, reverse=True):
        raise InvalidLeague(_("points must not rise from one place to the next, as in [10, 8, 6]"))
    return LeagueSet(settings, host)


def _count(state: League, command: CountTournament) -> list[LeagueEvent]:
    counted = None if command.placings is None else Counted(command.name, command.placings)
    if state.tournaments.get(command.tournament, counted) == counted:
        return []
    placings = command.placings or ()
    if state.placings_logged + len(placings) > MAX_PLACINGS:
        raise LeagueLimit(
            _("a league counts at most {most} places; start a new one", most=number(MAX_PLACINGS))
        )
    made: list[LeagueEvent] = [
        TournamentCounted(command.tournament, command.name, command.placings)
    ]
    members = len(state.members)
    for placing in placings:
        member = state.member_for(placing) or command.namesakes.get(placing.players[-1])
        if member is None or member not in state.members:
            members += 1
            member = f"m{members}"
        if new := tuple(player for player in placing.players if player not in state.member_of):
            made.append(PlayersLinked(member, new))
    return made


def _split(state: League, command: SplitMember) -> list[LeagueEvent]:
    players = state.member(command.member)
    placings = state.placings().get(command.tournament, ())
    theirs = [one for one in placings if state.member_for(one) == command.member]
    if not theirs:
        raise InvalidLeague(_("{member} has no place in that tournament", member=command.member))
    leaving = tuple(player for player in theirs[-1].players if player in players)
    if len(leaving) == len(players):
        raise InvalidLeague(
            _("{member} is one player, with nobody to be told apart from", member=command.member)
        )
    return [PlayersLinked(f"m{len(state.members) + 1}", leaving)]


def _apply(league: League, event: LeagueEvent) -> None:
    match event:
        case LeagueSet(settings, host):
            league.former_hosts |= {league.host}
            league.settings, league.host = settings, host
        case TournamentAdded(tournament):
            league.tournaments[tournament] = None
        case TournamentCounted(tournament, name, placings):
            league.tournaments[tournament] = None if placings is None else Counted(name, placings)
            league.placings_logged += len(placings or ())
        case PlayersLinked(member, players):
            for before in {league.member_of[one] for one in players if one in league.member_of}:
                league.members[before] = tuple(
                    p for p in league.members[before] if p not in players
                )
            league.members[member] = league.members.get(member, ()) + players
            league.member_of |= dict.fromkeys(players, member)
