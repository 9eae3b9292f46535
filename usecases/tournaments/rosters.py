"""Enter a roster's people, or say who would be entered."""

from typing import NamedTuple

from events.entries import derive
from events.ids import spelled
from events.moments import Moment, advance, propose
from events.times import now
from hosting.tournaments.commands import EnterRoster
from hosting.tournaments.decider import command_of
from hosting.tournaments.permissions import require_host
from hosting.tournaments.refusals import NameEntered
from hosting.tournaments.roster.people import name_key, told_apart
from hosting.tournaments.roster.reading import Answers, Roster, roster_in
from hosting.tournaments.state import Entrant, Tournament, TournamentStatus
from languages import _
from usecases.context import Context
from usecases.tournaments.commands import require_hosts_room
from usecases.tournaments.entering import CountPlayers, enter_new


class Entered(NamedTuple):
    roster: Roster
    entrants: list[Entrant]
    """One for each of the roster's people."""
    new: dict[str, str]
    """The names of the players that were made for it."""


def enter_roster(
    context: Context,
    id: str,
    file: bytes,
    answers: Answers,
    count: CountPlayers,
    *,
    all_are_new: bool | None = None,
    dry_run: bool = False,
) -> Entered:
    """`all_are_new` says whether a name that is already an entrant's is another person's here."""
    before = context.stores.tournaments.load(id)
    require_host(before.state, context.me)
    roster = roster_in(file, answers)
    names = [row.name for row in roster.people]
    players = (_new_players if all_are_new else _players_by_name)(context, before.state, names)
    entered = {one.entered_as: one for one in before.state.entrants.values()}
    new = {player: name for player, name in players if player not in entered}
    if all_are_new is None and len(names) == 1 and not new:
        _require_no_namesake(context, id, entered[players[0][0]], names[0])
    command = EnterRoster(tuple(new))
    if dry_run:
        after = _tried(context, before, command)
    else:
        after = enter_new(context, before, command, new, count)
    entrants = {one.entered_as: one for one in after.entrants.values()}
    return Entered(roster, [entrants[player] for player, _ in players], new)


def _players_by_name(
    context: Context, tournament: Tournament, names: list[str]
) -> list[tuple[str, str]]:
    """The same name gives the same player, so two uploads at once enter it once.

    The host's secret is in the id, so that it does not give away a name that was erased.
    """
    known, secret = _known(context, tournament), context.stores.players.load(context.me).secret
    return [
        (known.get(key) or spelled(derive(secret, "roster", tournament.id, key)), name)
        for key, name in zip(map(name_key, names), names, strict=True)
    ]


def _new_players(
    context: Context, tournament: Tournament, names: list[str]
) -> list[tuple[str, str]]:
    """A retry with the same Idempotency-Key gets the same players."""
    taken, players = set(_known(context, tournament)), []
    for number, name in enumerate(names):
        players.append((context.new_id(f"roster row {number}"), told_apart(name, taken)))
        taken.add(name_key(players[-1][1]))
    return players


def _known(context: Context, tournament: Tournament) -> dict[str, str]:
    """Each entrant's first player, by the name that it has now, and by its roster's name."""
    return {
        name_key(context.stores.name_of(player)): one.entered_as
        for one in tournament.entrants.values()
        for player in {one.entered_as, one.player, one.row or one.player}
    }


def _require_no_namesake(context: Context, id: str, entrant: Entrant, name: str) -> None:
    """One name by itself is a walk-in, who must not be handed the code of a longer roster's row."""
    if not entrant.unclaimed:
        return
    for moment in context.stores.tournaments.history(id):
        if entrant.id in moment.state.entrants:
            command = command_of(moment.entry)
            if isinstance(command, EnterRoster) and len(command.players) > 1:
                raise NameEntered(
                    _(
                        "{name} is on the roster already, unclaimed; say whether this is another "
                        "person, with already_entered=add, or the same, with already_entered=skip",
                        name=repr(name),
                    )
                )
            return


def _tried(context: Context, before: Moment[Tournament], command: EnterRoster) -> Tournament:
    """The tournament as the command would leave it, or the refusal that it would get."""
    decider = context.stores.tournaments.decider
    stored = propose(decider, before.id, before, command, at=now(), by=context.me)
    if stored and before.state.status is TournamentStatus.PLAYING:
        require_hosts_room(context, before.state, len(command.players))
    return advance(decider, before.id, before, stored).state if stored else before.state
