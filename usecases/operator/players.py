"""Find, rename, ban and erase players."""

from collections.abc import Iterator

from events.refusals import Conflict, Invalid
from hosting.operator import OPERATOR
from hosting.operator.acts import ActType, Deed
from hosting.players.accounts import account_id
from hosting.players.commands import Moderate
from hosting.players.decider import Player
from languages import _
from projections.operator_lists import has_name, maybe_named
from projections.projector import wait_for_projections
from stores.stores import Stores
from usecases import erasure
from usecases.context import Context
from usecases.erasure import leave_everything
from usecases.operator.acts import act_on, act_once


class PlayerReplaced(Conflict):
    """The player was erased, and their user now has another."""


class NothingToFind(Invalid):
    """The search names neither a user id nor a name."""


def find_players(stores: Stores, user_id: str | None, name: str | None) -> Iterator[Player]:
    """Those who fit all that is given. A user's player comes before their erased ones."""
    if user_id is not None:
        ids = [moment.state for moment in stores.accounts.history(account_id(user_id))][::-1]
    elif name is not None:
        wait_for_projections(stores)
        ids = maybe_named(stores.read_model.live(), name)
    else:
        raise NothingToFind(_("give a user_id or a name"))
    found = (moment.state for moment in map(stores.players.find, ids) if moment)
    return (player for player in found if name is None or has_name(player, name))


def change_player(context: Context, id: str, change: Moderate, reason: str) -> Player:
    stores = context.stores
    account = stores.players.load(id).state.account
    if change.banned and account and (current := stores.accounts.load(account).state) != id:
        raise PlayerReplaced(
            _("this user has signed in again as player {current}; ban that one", current=current)
        )
    deed = Deed(ActType.CHANGE_PLAYER, id, bool(change.name), change.name_locked, change.banned)
    player = act_on(context, stores.players, id, change, deed, reason)
    if change.banned:
        enforce_ban(stores, id)
    return player


def enforce_ban(stores: Stores, id: str) -> bool:
    """Give up the player's seats and entries, and say so, unless the ban is lifted by now."""
    banned = stores.players.load(id).state.banned
    if banned:
        leave_everything(stores, id)
    return banned


def erase_player(stores: Stores, id: str, reason: str | None) -> None:
    stores.players.load(id)
    act_once(stores, Deed(ActType.ERASE_PLAYER, id), reason, carry_out_erasure)


def carry_out_erasure(stores: Stores, id: str) -> None:
    erasure.erase_player(stores, id, OPERATOR)
