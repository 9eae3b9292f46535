"""Inviting players by name, within limits that keep one from being flooded.

Strangers share one allowance at each guest, since anyone can make more players. Someone who has
played with the guest is outside it, so strangers cannot crowd out a friend.
"""

from typing import Protocol

from events.refusals import Conflict
from games.registry import registered_games
from hosting.tables.refusals import InvalidSetup
from hosting.tables.setup import Setup
from languages import _
from projections.figures import Counts, meetings_of
from projections.table_lists import invitations_index
from usecases.context import Context

MAX_WAITING_FROM_ONE = 10
MAX_WAITING_FOR_STRANGERS = 100
"""A stranger cannot invite a player who has this many invitations unanswered."""


class TooManyInvitations(Conflict):
    """The guest has too many invitations to answer."""


class InvitationRates(Protocol):
    def count_invitation(self, sender: str, guest: str, *, is_stranger: bool) -> None: ...


def admit_invitations(context: Context, setup: Setup, rates: InvitationRates) -> None:
    """Raises a `Refusal` unless the caller may invite each of the table's guests now."""
    for guest in setup.guests:
        if guest == context.me:
            raise InvalidSetup(_("you cannot invite yourself; write your own seat as me"))
        player = context.stores.player(guest)
        if player is None or player.is_gone:
            raise InvalidSetup(_("there is no player {guest} to invite", guest=guest))
    if context.policy.rate_limits:
        is_stranger = {guest: not _have_played(context, guest) for guest in setup.guests}
        for guest in setup.guests:
            _require_room_at(context, guest, is_stranger[guest])
        for guest in setup.guests:
            rates.count_invitation(context.me, guest, is_stranger=is_stranger[guest])


def count_renewed_offer(context: Context, rematch: Setup, rates: InvitationRates) -> None:
    """Offering a rematch, cancelling it and offering again must be no way around the rates."""
    for place in rematch.places:
        if place.reserved_for and place.reserved_for != context.me:
            rates.count_invitation(context.me, place.reserved_for, is_stranger=False)


def _require_room_at(context: Context, guest: str, is_stranger: bool) -> None:
    """The counts come from a projection, so a burst may pass them, as far as the rates allow."""
    model, waiting = context.stores.read_model.live(), invitations_index(guest)
    if is_stranger and model.count(waiting) >= MAX_WAITING_FOR_STRANGERS:
        raise TooManyInvitations(
            _(
                "player {guest} has {most} invitations to answer, and takes more only from those "
                "who have played with them",
                guest=guest,
                most=MAX_WAITING_FOR_STRANGERS,
            )
        )
    if model.count(invitations_index(guest, context.me)) >= MAX_WAITING_FROM_ONE:
        raise TooManyInvitations(
            _(
                "player {guest} has {most} of your invitations to answer; wait, or cancel one",
                guest=guest,
                most=MAX_WAITING_FROM_ONE,
            )
        )


def _have_played(context: Context, guest: str) -> bool:
    model = context.stores.read_model.live()
    collections = (meetings_of(game, context.me) for game in registered_games())
    return any(model.documents(one, [guest], Counts)[0] for one in collections)
