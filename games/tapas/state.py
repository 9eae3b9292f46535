"""Where every card of a tapas game is, and who must answer next."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.tapas.cards import LuckyCard
from games.tapas.piles import NO_TAPA, Cards, Tapa

Step: TypeAlias = Literal[
    "turn", "serve", "offer", "answer", "accept", "draw_lucky", "rot", "swap", "steal", "over"
]
"""The question that is open, which is also the prompt's kind."""

IDLE_ROUNDS = 20


class Trade(Struct, frozen=True):
    """A trade under way. Its cards stay in their hands until both seats agree."""

    partner: int
    offered: Cards = ()
    wish: str | None = None
    answered: Cards = ()


class State(Struct):
    """The lists have an item for each seat. Decks have their top card first."""

    hands: list[Cards]
    tapas: list[tuple[Tapa, ...]]
    served: list[tuple[int, ...]]
    lucky: list[LuckyCard | None]
    deck: Cards = ()
    row: tuple[int, ...] = ()
    customer_deck: tuple[int, ...] = ()
    lucky_deck: tuple[LuckyCard, ...] = ()
    lucky_played: tuple[LuckyCard, ...] = ()
    turn: int = 0
    turns: int = 0
    """How many turns have begun."""
    step: Step = "turn"
    just_placed: Tapa = NO_TAPA
    trade: Trade | None = None
    approached: tuple[int, ...] = ()
    """The opponents who have had their one offer of this turn."""
    extra_turn: bool = False
    idle_turns: int = 0
    """Turns begun since somebody was served, extra turns aside."""
    set_aside: tuple[int, ...] = ()
    """The customers who never come, in a short game."""
    lucky_waits: bool = False
    """Whether a lucky card waits until its holder plays it."""

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.hands = self.hands[:]
        twin.tapas = self.tapas[:]
        twin.served = self.served[:]
        twin.lucky = self.lucky[:]
        return twin

    def asked_seat(self) -> int:
        return self.open_trade().partner if self.step == "answer" else self.turn

    def opponents(self) -> list[int]:
        """The other seats, clockwise from the one whose turn it is."""
        return [*range(self.turn + 1, len(self.hands)), *range(self.turn)]

    def open_trade(self) -> Trade:
        if self.trade is None:
            raise ValueError("no trade is under way")
        return self.trade
