"""From full seats to the deal: pledged seats reveal their entropy. See docs/fair-deals.md."""

from hashlib import sha256

from hosting.tables import events
from hosting.tables.commands import Reveal
from hosting.tables.draft import Draft
from hosting.tables.refusals import PledgeReused, RevealNotWanted, WrongEntropy
from hosting.tables.state import Status
from hosting.tables.status_words import status_word
from hosting.tables.timing import Task, is_due
from languages import _


def pledge_of(entropy: str) -> str:
    return sha256(entropy.encode()).hexdigest()


def deal_if_ready(draft: Draft) -> None:
    """Once the seats are full, lock them if any has pledged, and deal when none is awaited."""
    table = draft.table
    if table.status is not Status.OPEN or any(seat.is_open for seat in table.seats):
        return
    if not table.is_locked and any(seat.pledge for seat in table.seats):
        draft.emit(events.SeatsLocked())
    if not table.awaiting:
        _deal(draft)


def reveal(draft: Draft, command: Reveal) -> None:
    table, number = draft.table, draft.own_seat()
    seat = table.seats[number]
    if table.status is Status.OPEN and not table.is_locked:
        raise RevealNotWanted(
            _(
                "the seats are not full; the service has now seen this entropy, so to be "
                "protected, leave and sit again with a new pledge"
            )
        )
    if seat.pledge is None:
        raise WrongEntropy(_("your seat has no pledge, so it has nothing to reveal"))
    if pledge_of(command.entropy) != seat.pledge:
        raise WrongEntropy(
            _("the SHA-256 of this entropy is not your seat's pledge, {pledge}", pledge=seat.pledge)
        )
    if seat.revealed:
        return
    if not table.is_locked:
        raise RevealNotWanted(
            _(
                "the table went on without your entropy, and is {status}",
                status=status_word(table.status),
            )
        )
    if command.next_pledge == seat.pledge:
        raise PledgeReused(_("`next_pledge` must be the hash of new entropy, not of this one"))
    draft.emit(events.EntropyRevealed(number, command.entropy, command.next_pledge))
    deal_if_ready(draft)


def stop_waiting(draft: Draft) -> None:
    draft.require_service(is_due(draft.table, Task.DEAL))
    _deal(draft)


def _deal(draft: Draft) -> None:
    for number in draft.table.unrevealed:
        draft.emit(events.RevealMissed(number))
    draft.emit(events.GameStarted())
    draft.play(0, draft.table.game.set_up)
