"""Enter a player or a house bot, and make the players that a host enters."""

import hmac
from collections.abc import Callable, Mapping
from typing import TypeAlias

from events.moments import Moment
from events.refusals import NotFound
from hosting.names import clean_name
from hosting.players.commands import SignUp
from hosting.tournaments.commands import Command, Enter, EnterBot
from hosting.tournaments.permissions import invite_code, require_host
from hosting.tournaments.refusals import OnRoster
from hosting.tournaments.roster.people import name_key
from hosting.tournaments.sign_up import require_rejoins_left
from hosting.tournaments.state import Entrant, Tournament, TournamentStatus
from languages import ENGLISH, _
from projections.names import bot_name
from usecases.context import Context
from usecases.tables import known_bot
from usecases.tournaments.commands import require_hosts_room, run, would_change

CountPlayers: TypeAlias = Callable[[int], None]
"""Told how many players are about to be made. It refuses if they are over the caller's rate."""


def enter_self(context: Context, id: str, invite: str, namesake: bool = False) -> Entrant:
    moment = context.stores.tournaments.load(id)
    require_rejoins_left(moment.state.entrant_of(context.me))
    if not namesake and not moment.state.entrant_of(context.me):
        _require_no_row(context, moment.state)
    is_invited = hmac.compare_digest(invite.encode(), invite_code(moment.secret).encode())
    return entrant_of(run(context, id, Enter(is_invited)).state, context.me)


def enter_bot(
    context: Context, id: str, bot: str, name: str | None, count: CountPlayers
) -> Entrant:
    moment = context.stores.tournaments.load(id)
    require_host(moment.state, context.me)
    bot, player = known_bot(moment.state.plan.setup.game, bot), context.new_id("bot")
    # The name is stored, so it is in English. `shown_name` translates it.
    names = {player: clean_name(name or ENGLISH.run(bot_name, bot, len(moment.state.entrants)))}
    return entrant_of(enter_new(context, moment, EnterBot(player, bot), names, count), player)


def entrant_of(tournament: Tournament, player: str) -> Entrant:
    if entrant := tournament.entrant_of(player):
        return entrant
    raise NotFound(_("you have not entered this tournament"))


def _require_no_row(context: Context, tournament: Tournament) -> None:
    """Or someone who is on the roster would be two entrants, and one of them would never come."""
    rows = {
        one.player: one
        for one in tournament.entrants.values()
        if one.unclaimed and not one.has_left
    }
    own = name_key(context.stores.name_of(context.me))
    for id, player in context.stores.players_among(list(rows)).items():
        if name_key(player.name) == own:
            raise OnRoster(
                _(
                    "the host has entered {name} already, as {entrant}; ask for that row's claim "
                    "code, or if that is someone else, enter with `namesake`",
                    name=player.name,
                    entrant=rows[id].id,
                )
            )


def enter_new(
    context: Context,
    moment: Moment[Tournament],
    command: Command,
    names: Mapping[str, str],
    count: CountPlayers,
) -> Tournament:
    """Make the players that a command enters, and run it. A refusal comes before any is made."""
    if would_change(context, moment, command):
        if moment.state.status is TournamentStatus.PLAYING:
            require_hosts_room(context, moment.state, len(names))
        count(len(names))
        for player, name in names.items():
            context.stores.players.execute(player, SignUp(name))
    return run(context, moment.id, command).state
