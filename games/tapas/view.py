"""The table as one viewer sees it, with all that a client needs to draw it."""

from msgspec import Struct

from games.secrecy import Viewer, sees
from games.tapas.cards import BASES, LUCKY_TEXTS, LuckyCard, TapasCards
from games.tapas.menu import Menu
from games.tapas.naming import Naming
from games.tapas.piles import Cards, Tapa
from games.tapas.state import IDLE_ROUNDS, State, Step
from games.tapas.texts import _


class IngredientView(Struct, frozen=True):
    """A kind of ingredient card. Everywhere else it goes by its `id`."""

    id: str
    name: str
    base: bool
    contains: tuple[str, ...]


class DishView(Struct, frozen=True):
    """A menu entry, base first, and the customers in the row who could eat it."""

    name: str
    cards: Tapa
    takers: list[int]


class CustomerView(Struct, frozen=True):
    """A customer: the intolerances on the card, and the ingredients that those rule out."""

    id: int
    name: str
    cannot_take: tuple[str, ...]
    off_limits: tuple[str, ...]


class TapaView(Struct, frozen=True):
    """A tapa, base first: its name if it is complete, the toppings that fit, who can eat it now."""

    cards: Tapa
    dish: str | None
    fits: list[str]
    takers: list[int]


class LuckyView(Struct, frozen=True):
    """A lucky card's face."""

    id: LuckyCard
    name: str
    effect: str


class SeatView(Struct, frozen=True):
    """One seat. `hand` and `lucky` are null to others; `served` has its customers' ids."""

    hand: Cards | None
    hand_size: int
    tapas: list[TapaView]
    served: tuple[int, ...]
    has_lucky: bool
    lucky: LuckyView | None


class TradeView(Struct, frozen=True):
    """A trade under way. Its cards and wish are null to all but those two seats."""

    seat: int
    partner: int
    count: int
    offered: Cards | None
    wish: str | None
    answered: Cards | None


class TapasView(Struct, frozen=True):
    """A tapas table. `customers` is the row; `deck`, `customer_deck` and `lucky_deck` are sizes.

    `turn` is the seat whose turn it is, and `turns` counts those begun. `step` is the kind of the
    open prompt, and `just_placed` the tapa that took a card from the hand this turn, if any.
    `approached` are the seats that have had this turn's offer, and `extra_turn` says that the
    seat will go again. The game ends after `idle_turns_left` more turns with nobody served. With
    `lucky_waits`, a lucky card is kept until its holder plays it. `intolerance_names` has a word
    for each id in a customer's `cannot_take`.
    """

    turn: int
    turns: int
    step: Step
    seats: list[SeatView]
    customers: list[CustomerView]
    menu: list[DishView]
    ingredients: tuple[IngredientView, ...]
    deck: int
    customer_deck: int
    lucky_deck: int
    lucky_played: tuple[LuckyCard, ...]
    last_lucky: LuckyView | None
    just_placed: Tapa
    trade: TradeView | None
    approached: tuple[int, ...]
    extra_turn: bool
    idle_turns_left: int
    lucky_waits: bool = False
    intolerance_names: dict[str, str] = {}


class Views:
    """Makes the views of one card set, in the language that it is made in."""

    def __init__(self, cards: TapasCards, menu: Menu, naming: Naming | None = None) -> None:
        naming = naming or Naming(cards)
        self._menu, self._dishes = menu, naming.dishes
        self._lucky = {
            card: LuckyView(card, _(name), _(effect))
            for card, (name, effect) in LUCKY_TEXTS.items()
        }
        self._ingredients = tuple(
            IngredientView(card.id, card.name, card.id in BASES, card.contains)
            for card in cards.ingredients
        )
        intolerances = sorted({food for card in cards.customers for food in card.cannot_take})
        self._intolerances = dict(zip(intolerances, naming.words(intolerances), strict=True))
        self._customers = [
            CustomerView(place, card.name, card.cannot_take, cards.off_limits(card))
            for place, card in enumerate(cards.customers)
        ]

    def of(self, state: State, viewer: Viewer) -> TapasView:
        menu, seats = self._menu, len(state.hands)
        return TapasView(
            turn=state.turn,
            turns=state.turns,
            step=state.step,
            seats=[self._seat(state, seat, sees(viewer, seat)) for seat in range(seats)],
            customers=[self._customers[customer] for customer in state.row],
            menu=[
                DishView(name, tapa, menu.takers(tapa, state.row))
                for tapa, name in self._dishes.items()
            ],
            ingredients=self._ingredients,
            deck=len(state.deck),
            customer_deck=len(state.customer_deck),
            lucky_deck=len(state.lucky_deck),
            lucky_played=state.lucky_played,
            last_lucky=self._lucky[state.lucky_played[-1]] if state.lucky_played else None,
            just_placed=state.just_placed,
            trade=_trade(state, viewer),
            approached=state.approached,
            extra_turn=state.extra_turn,
            idle_turns_left=IDLE_ROUNDS * seats - state.idle_turns,
            lucky_waits=state.lucky_waits,
            intolerance_names=self._intolerances,
        )

    def _seat(self, state: State, seat: int, is_open: bool) -> SeatView:
        lucky = state.lucky[seat]
        return SeatView(
            hand=state.hands[seat] if is_open else None,
            hand_size=len(state.hands[seat]),
            tapas=[self._tapa(tapa, state.row) for tapa in state.tapas[seat]],
            served=state.served[seat],
            has_lucky=lucky is not None,
            lucky=self._lucky[lucky] if lucky and is_open else None,
        )

    def _tapa(self, tapa: Tapa, row: tuple[int, ...]) -> TapaView:
        menu, name = self._menu, self._dishes.get(tapa)
        return TapaView(tapa, name, list(menu.growth[tapa]), menu.takers(tapa, row))


def _trade(state: State, viewer: Viewer) -> TradeView | None:
    trade = state.trade
    if trade is None:
        return None
    public = (state.turn, trade.partner, len(trade.offered))
    if sees(viewer, state.turn) or sees(viewer, trade.partner):
        return TradeView(*public, trade.offered, trade.wish, trade.answered)
    return TradeView(*public, None, None, None)
