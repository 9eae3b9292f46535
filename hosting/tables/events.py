"""The facts that a table has beside its game's own. All but entropy and orders are public."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import Annotated

from events.decider import Context
from events.entries import Entry
from events.times import SECOND, millis
from games.codec import read_tagged
from games.protocol import AnyGame
from games.secrecy import Public, SeenBy, known
from games.shapes import Event
from hosting.tables.commands import Fill
from hosting.tables.setup import Setup
from hosting.tables.state import Presence, Result, Seat, Status, Table
from languages import N_, _, current_language, listed, ngettext


class TableEvent(Event, frozen=True):
    def describe(self, names: Sequence[str]) -> str:
        raise NotImplementedError


class TableOpened(TableEvent, frozen=True):
    """The rules, options, cards and seats that the table is played with."""

    setup: Public[Setup]

    def table(self, context: Context) -> Table:
        return Table(
            id=context.id,
            seed=context.secret,
            setup=self.setup,
            game=self.setup.rules(),
            creator=context.by,
            opened_at=context.at,
            seats=tuple(
                Seat(p.player, p.bot, p.reserved_for, pledge=p.pledge) for p in self.setup.places
            ),
        )

    def apply(self, state: Table) -> None:
        """Nothing to apply: the method `table` builds the first state from this event."""

    def describe(self, names: Sequence[str]) -> str:
        return _("A table for {seats} opens.", seats=len(self.setup.places))


class PlayerSeated(TableEvent, frozen=True):
    """A player takes an open seat. Their entropy goes into every shuffle."""

    seat: Public[int]
    player: Public[str]
    entropy: Public[str]
    fill: Public[Fill | None]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, player=self.player, entropy=self.entropy)
        if self.fill:
            fill_at = state.at + self.fill.after_seconds * SECOND
            state.change_seat(self.seat, fill_at=fill_at, fill_with=self.fill.bot)

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} sits down.", name=names[self.seat])


class PlayerLeft(TableEvent, frozen=True):
    """A player gives up their seat before the start."""

    seat: Public[int]
    player: Public[str]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, player=None, entropy="", fill_at=None, fill_with=None)
        state.change_seat(self.seat, pledge=None, orders=(), order_changes=0)
        state.left |= {self.player}

    def describe(self, names: Sequence[str]) -> str:
        return _("Seat {seat} is open again.", seat=self.seat + 1)


class InvitationDeclined(TableEvent, frozen=True):
    """A player turns down the seat that was kept for them, which is now open."""

    seat: Public[int]
    player: Public[str]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, reserved_for=None)
        state.declined = state.declined | {self.player: state.version}

    def describe(self, names: Sequence[str]) -> str:
        return _("The invitation to seat {seat} is declined.", seat=self.seat + 1)


class GuestRemoved(TableEvent, frozen=True):
    """The table's creator removes a player before the start. They cannot come back."""

    player: Public[str]

    def apply(self, state: Table) -> None:
        if (seat := state.seat_kept_for(self.player)) is not None:
            state.change_seat(seat, reserved_for=None)
        state.removed = state.removed | {self.player: state.version}

    def describe(self, names: Sequence[str]) -> str:
        return _("A guest is removed from the table.")


class BotSeated(TableEvent, frozen=True):
    """A house bot takes an open seat."""

    seat: Public[int]
    bot: Public[str]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, bot=self.bot)

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} sits down.", name=names[self.seat])


class EntropyPledged(TableEvent, frozen=True):
    """The player who has just sat gives the SHA-256 of entropy that they will reveal."""

    minor = True
    seat: Public[int]
    pledge: Public[str]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, pledge=self.pledge)

    def describe(self, names: Sequence[str]) -> str:
        return _("Seat {seat} pledges its part of the shuffle.", seat=self.seat + 1)


class SeatsLocked(TableEvent, frozen=True):
    """Every seat is taken, and some have pledged. Nothing that shapes the deal changes now."""

    minor = True

    def apply(self, state: Table) -> None:
        state.locked_version = state.version
        state.start_clock()

    def describe(self, names: Sequence[str]) -> str:
        return _("The seats are locked for the deal.")


class EntropyRevealed(TableEvent, frozen=True):
    """A seat's pledged entropy goes into every shuffle. Others see it only after the game."""

    minor = True
    seat: Public[int]
    entropy: Annotated[str | None, SeenBy("seat")]
    next_pledge: Public[str | None]

    def apply(self, state: Table) -> None:
        entropy = known(self.entropy)
        state.change_seat(self.seat, entropy=entropy, revealed=True, next_pledge=self.next_pledge)

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} reveals their part of the shuffle.", name=names[self.seat])


class RevealMissed(TableEvent, frozen=True):
    """The cards are dealt without the entropy that a seat pledged, so it is unprotected."""

    seat: Public[int]

    def apply(self, state: Table) -> None:
        """The seat stays unrevealed."""

    def describe(self, names: Sequence[str]) -> str:
        return _(
            "The cards are shuffled without the part that {name} pledged.", name=names[self.seat]
        )


class GameStarted(TableEvent, frozen=True):
    """Every seat is taken. The game's own set-up follows."""

    def apply(self, state: Table) -> None:
        state.status, state.started_version = Status.PLAYING, state.version
        state.state, state.deal_key = state.game.new_state(), state.mixed_key()
        state.start_clock()

    def describe(self, names: Sequence[str]) -> str:
        return _("The game starts.")


class PromptTimedOut(TableEvent, frozen=True):
    """A seat ran out of time. The events after this one are the service's safe move."""

    seat: Public[int]

    def apply(self, state: Table) -> None:
        timeouts = state.seats[self.seat].timeouts + 1
        state.change_seat(self.seat, timeouts=timeouts, timed_out_version=state.version)

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} runs out of time.", name=names[self.seat])


class AutoPassed(TableEvent, frozen=True):
    """A seat could only pass. The events after this one are that move, made by `auto_pass`."""

    minor = True
    seat: Public[int]

    def apply(self, state: Table) -> None:
        pass

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} has no choice, and is not asked.", name=names[self.seat])


class OrdersSet(TableEvent, frozen=True):
    """A seat changes its standing orders. Its own player finds them in the table's `orders`."""

    minor = True
    seat: Public[int]
    # Hidden from the seat too, since before the start it may pass to another player.
    orders: Annotated[tuple[str, ...] | None, SeenBy()]

    def apply(self, state: Table) -> None:
        changes = state.seats[self.seat].order_changes + 1
        state.change_seat(self.seat, orders=known(self.orders), order_changes=changes)

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} sets their standing orders.", name=names[self.seat])


class DeadlineExtended(TableEvent, frozen=True):
    """The service was out of reach, so the open prompt gets more time."""

    deadline: Public[str]

    def apply(self, state: Table) -> None:
        state.asked_at, state.deadline = state.at, millis(self.deadline)

    def describe(self, names: Sequence[str]) -> str:
        return _("The clock gives back the time that the service was down.")


class ClockSetBack(TableEvent, frozen=True):
    """The service's clock ran fast, and has been put right. The open prompt's time starts again."""

    by_ms: Public[int]

    def apply(self, state: Table) -> None:
        for number, seat in enumerate(state.seats):
            if seat.fill_at:
                state.change_seat(number, fill_at=seat.fill_at - self.by_ms)
        if state.status is Status.PLAYING or state.is_locked:
            state.start_clock()

    def describe(self, names: Sequence[str]) -> str:
        return _("The service's clock was wrong, and is put right.")


class PlayerWentAway(TableEvent, frozen=True):
    """After repeated timeouts, a bot plays the seat until its player returns."""

    seat: Public[int]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, presence=Presence.AWAY, away_version=state.version)

    def describe(self, names: Sequence[str]) -> str:
        return _("A bot stands in for {name}.", name=names[self.seat])


class PlayerReturned(TableEvent, frozen=True):
    """A player takes their seat back from the bot."""

    seat: Public[int]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, presence=Presence.PRESENT, timeouts=0)
        if (ask := state.ask) and ask.seat == self.seat:
            state.start_clock()

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} is back.", name=names[self.seat])


class PlayerResigned(TableEvent, frozen=True):
    """A player gives up. They rank behind all who play on, and a bot plays the seat out."""

    seat: Public[int]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, presence=Presence.RESIGNED)

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} resigns.", name=names[self.seat])


class SeatForfeited(TableEvent, frozen=True):
    """A tournament takes a seat from its player. From here on it is as one that has resigned."""

    seat: Public[int]

    def apply(self, state: Table) -> None:
        state.change_seat(self.seat, presence=Presence.RESIGNED)
        state.forfeited |= {self.seat}

    def describe(self, names: Sequence[str]) -> str:
        return _("{name} forfeits the game.", name=names[self.seat])


class GameCutShort(TableEvent, frozen=True):
    """Play stops here, to be scored as it stands: one seat is left, or a tournament said so."""

    def apply(self, state: Table) -> None:
        state.cut_short = True

    def describe(self, names: Sequence[str]) -> str:
        return _("The game ends early.")


class GameScored(TableEvent, frozen=True):
    """The result. Nothing follows it."""

    result: Public[Result]

    def apply(self, state: Table) -> None:
        state.status, state.result = Status.FINISHED, self.result

    def describe(self, names: Sequence[str]) -> str:
        if all(seat.presence is not Presence.PRESENT for seat in self.result.seats):
            return _("Everyone has left, so nobody wins.")
        first = [seat for seat in self.result.seats if seat.rank == 1]
        winners = [names[seat.seat] for seat in first]
        if len(winners) > 1:
            joined = " and ".join(winners) if current_language().is_english else listed(winners)
            return _("{names} share the win.", names=joined)
        return ngettext(
            "{name} wins with {count} point.",
            "{name} wins with {count} points.",
            first[0].score,
            name=winners[0],
        )


class Abandonment(StrEnum):
    """Why a table has no result."""

    NEVER_FILLED = "never_filled"
    CANCELLED = "cancelled"
    IDLE = "idle"
    VOIDED = "voided"


_ABANDONMENTS = {
    Abandonment.NEVER_FILLED: N_("The table is abandoned: never filled."),
    Abandonment.CANCELLED: N_("The table is abandoned: cancelled."),
    Abandonment.IDLE: N_("The table is abandoned: idle."),
    Abandonment.VOIDED: N_("The table is abandoned: voided."),
}


class TableAbandoned(TableEvent, frozen=True):
    """The table closes with no result. Nothing follows it."""

    cause: Public[Abandonment]

    def apply(self, state: Table) -> None:
        state.status = Status.ABANDONED

    def describe(self, names: Sequence[str]) -> str:
        return _(_ABANDONMENTS[self.cause])


TABLE_EVENTS: tuple[type[TableEvent], ...] = (
    *(TableOpened, PlayerSeated, PlayerLeft, BotSeated, GameStarted),
    *(EntropyPledged, SeatsLocked, EntropyRevealed, RevealMissed),
    *(InvitationDeclined, GuestRemoved, AutoPassed, OrdersSet),
    *(PromptTimedOut, DeadlineExtended, PlayerWentAway, PlayerReturned, PlayerResigned),
    *(SeatForfeited, GameCutShort, GameScored, TableAbandoned, ClockSetBack),
)


def events_of(game: AnyGame, entry: Entry) -> list[Event]:
    """An entry's events, the table's and the game's, whole."""
    types = _event_types(type(game))
    return [read_tagged(types, event) for event in entry.events]


@cache
def _event_types(game: type[AnyGame]) -> tuple[type[Event], ...]:
    return (*TABLE_EVENTS, *game.event_types)
