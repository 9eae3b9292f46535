"""The host's decisions that need a look at other streams: players, tables, a league."""

from typing import Any

from msgspec.structs import replace

from events.moments import Moment, propose
from events.refusals import NotFound
from events.times import now
from hosting.players.commands import ChangeProfile, SignUp
from hosting.tournaments import commands
from hosting.tournaments.plan import Plan, changed_plan
from hosting.tournaments.refusals import NotYourName, RoundBegun
from hosting.tournaments.rows import named_player
from hosting.tournaments.state import Tournament, TournamentStatus
from languages import _
from usecases.context import Context
from usecases.leagues import add_tournament
from usecases.tournaments.commands import require_hosts_room, require_unbanned, run, would_change


def create(context: Context, id: str, plan: Plan) -> Moment[Tournament]:
    command, tournaments = commands.CreateTournament(plan), context.stores.tournaments
    if plan.league and not tournaments.find(id):
        propose(tournaments.decider, id, None, command, at=now(), by=context.me)  # It may refuse.
        add_tournament(context, id, plan)
    return run(context, id, command)


def change_settings(
    context: Context, id: str, changes: dict[str, Any], reason: str
) -> Moment[Tournament]:
    moment, command = context.stores.tournaments.load(id), commands.ChangeSettings(changes, reason)
    if would_change(context, moment, command):
        before, after = moment.state.plan, changed_plan(moment.state.plan, changes)
        if (before.league, before.setup.game) != (after.league, after.setup.game):
            add_tournament(context, id, after)
    return run(context, id, command)


def hand_over(context: Context, id: str, player: str) -> Moment[Tournament]:
    moment = context.stores.tournaments.load(id)
    if would_change(context, moment, commands.HandOver(player)):
        require_person(context, player)
        if moment.state.status is TournamentStatus.PLAYING:
            require_hosts_room(context, replace(moment.state, host=player))
    return run(context, id, commands.HandOver(player))


def invite(context: Context, id: str, player: str) -> Moment[Tournament]:
    moment = context.stores.tournaments.load(id)
    if would_change(context, moment, commands.InvitePlayer(player)):
        require_person(context, player)
        if moment.state.status is TournamentStatus.PLAYING:
            require_hosts_room(context, moment.state, 1)
    return run(context, id, commands.InvitePlayer(player))


def reopen(context: Context, id: str, reason: str) -> Moment[Tournament]:
    moment = context.stores.tournaments.load(id)
    if would_change(context, moment, commands.Reopen(reason)):
        require_hosts_room(context, moment.state)
    return run(context, id, commands.Reopen(reason))


def withdraw_round(context: Context, id: str, number: int, reason: str) -> Moment[Tournament]:
    """A move that comes between this look and the ruling is lost with its table."""
    stores, command = context.stores, commands.WithdrawRound(number, reason)
    moment = stores.tournaments.load(id)
    if would_change(context, moment, command) and not moment.state.plan.in_person:
        for table_number, table in enumerate(moment.state.rounds[-1].tables, 1):
            game = None if table.voided else stores.tables.find(table.id)
            if game and any(not game.state.seats[seat].bot for seat in game.state.moved):
                raise RoundBegun(
                    _(
                        "someone has moved at table {table}; void it, or let the round stand",
                        table=table_number,
                    )
                )
    return run(context, id, command)


def rename(context: Context, id: str, entrant: str, name: str) -> Moment[Tournament]:
    """The ruling comes first, so that no name changes without one."""
    stores, moment = context.stores, context.stores.tournaments.load(id)
    would_change(context, moment, commands.Rename(entrant))
    player = stores.players.load(named_player(moment.state.entrant(entrant))).state
    if player.name != name:
        if player.is_gone or player.name_locked:
            raise NotYourName(_("this name is erased, or the operator has banned or locked it"))
        moment = run(context, id, commands.Rename(entrant))
        stores.players.execute(player.id, ChangeProfile(name))
    return moment


def merge(context: Context, id: str, command: commands.Merge) -> Moment[Tournament]:
    moment = context.stores.tournaments.load(id)
    if would_change(context, moment, command):
        for entrant in command.entrant, command.into:
            require_unbanned(context.stores, moment.state.entrant(entrant))
    return run(context, id, command)


def issue_claim_code(context: Context, id: str, entrant: str, reason: str) -> Moment[Tournament]:
    stores, moment = context.stores, context.stores.tournaments.load(id)
    command = commands.IssueClaimCode(entrant, context.new_id("row"), reason)
    if would_change(context, moment, command):
        holder = moment.state.entrant(entrant)
        require_unbanned(stores, holder)
        stores.players.execute(command.player, SignUp(stores.name_of(holder.row or holder.player)))
    return run(context, id, command)


def require_person(context: Context, id: str) -> None:
    """A roster's row or a house bot has no token, so nobody could act for it."""
    player = context.stores.players.load(id).state
    if player.is_gone or not player.tokens:
        raise NotFound(_("nobody can sign in as player {id}", id=id))
