"""Which rule an unlisted action breaks, told from what its seat can see."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from games.shapes import Action
from games.tapas import actions as act
from games.tapas.cards import BASES, BREAD, TapasCards
from games.tapas.menu import Menu
from games.tapas.piles import HAND_SIZE, Cards, Tapa, as_tapa, tradable
from games.tapas.state import State, Step

_EXPECTED: dict[Step, tuple[tuple[type[Action], ...], str]] = {
    "turn": (
        (act.Place, act.Serve, act.Discard, act.Approach, act.Move, act.Pass, act.PlayLucky),
        "a turn is one action: place, serve, discard, approach a seat to trade, or move",
    ),
    "serve": ((act.Serve,), "serve the tapa that you just completed, or decline"),
    "offer": ((act.Offer,), "you opened a trade: offer cards, or decline"),
    "answer": ((act.Answer,), "answer the offer with cards, or decline"),
    "accept": ((), "accept the answer, or decline"),
    "draw_lucky": ((), "draw a lucky card, or decline"),
    "rot": ((act.Rot,), "your lucky card must be played first: pick a tapa on bread to rot"),
    "swap": ((act.Swap,), "your lucky card must be played first: pick two tapas to swap"),
    "steal": ((act.Steal,), "your lucky card must be played first: pick a topping to steal"),
    "over": ((), "the game is over"),
}


def respelled(action: Action) -> Action:
    """The action with each of its lists of cards in the order that prompts use."""
    return replace(
        action,
        **{
            field: tuple(sorted(value)) if field == "cards" else as_tapa(value)
            for field, value in asdict(action).items()
            if isinstance(value, tuple)
        },
    )


class Objections:
    """Each check yields the rules that are broken. Only the first is told, so it may assume
    that the checks before it passed. No message repeats text that the client made up."""

    def __init__(self, cards: TapasCards, menu: Menu, state: State) -> None:
        self._cards = cards
        self._menu = menu
        self._state = state
        self._seat = state.asked_seat()

    def first(self, action: Action) -> str:
        kinds, expected = _EXPECTED[self._state.step]
        return next(self._to(action), expected) if isinstance(action, kinds) else expected

    def _to(self, action: Action) -> Iterator[str]:
        match action:
            case act.Place(card, onto):
                yield from self._holding((card,))
                if onto:
                    yield from self._owning(onto)
                    yield from self._fitting(card, onto)
                elif card in BASES:
                    yield f"nothing on the menu starts with {card}"
                yield "a tapa starts with bread or a casserole"
            case act.Serve(tapa, customer):
                yield from self._serving(tapa, customer)
            case act.Discard(cards):
                yield from self._holding(cards)
            case act.Approach(opponent):
                yield from self._opposing(opponent)
                if opponent in self._state.approached:
                    yield "each opponent gets one offer a turn"
                if not tradable(self._state.hands[self._seat]):
                    yield "you hold nothing to trade, since bread is never traded"
            case act.Offer(cards):
                yield from self._trading(cards)
                yield "a wish is null, or the id of an ingredient other than bread"
            case act.Answer(cards):
                yield from self._trading(cards)
                yield f"answer with as many cards as were offered: {self._offered()}"
            case act.Move(topping, source, onto):
                yield from self._owning(source)
                yield from self._owning(onto)
                yield from self._taking(topping, source)
                if source == onto and self._state.tapas[self._seat].count(source) == 1:
                    yield "a topping moves from one tapa to another"
                yield from self._fitting(topping, onto)
            case act.Pass():
                yield "you may pass only when nothing else is legal"
            case act.PlayLucky():
                if not self._state.lucky[self._seat]:
                    yield "you hold no lucky card"
                yield "your lucky card has no target now"
            case act.Rot(opponent, theirs):
                yield from self._opposing(opponent, theirs)
                yield "Rotten bread takes only a tapa on bread"
            case act.Swap(tapa, opponent, theirs):
                yield from self._owning(tapa)
                yield from self._opposing(opponent, theirs)
            case act.Steal(topping, opponent, theirs, onto):
                yield from self._opposing(opponent, theirs)
                yield from self._taking(topping, theirs)
                yield from self._owning(onto)
                yield from self._fitting(topping, onto)

    def _offered(self) -> int:
        return len(self._state.open_trade().offered)

    def _holding(self, cards: Cards) -> Iterator[str]:
        hand = self._state.hands[self._seat]
        if not 1 <= len(cards) <= HAND_SIZE:
            yield f"pick 1 to {HAND_SIZE} cards"
        if Counter(cards) - Counter(hand):
            yield f"you do not hold that: your hand is {', '.join(hand) or 'empty'}"

    def _trading(self, cards: Cards) -> Iterator[str]:
        yield from self._holding(cards)
        if BREAD in cards:
            yield "bread is never traded"

    def _owning(self, tapa: Tapa) -> Iterator[str]:
        if tapa not in self._state.tapas[self._seat]:
            yield "you have no such tapa: name one of your own by all of its cards"

    def _opposing(self, opponent: int, theirs: Tapa | None = None) -> Iterator[str]:
        opponents = sorted(self._state.opponents())
        if opponent not in opponents:
            yield f"pick an opponent's seat: {', '.join(map(str, opponents))}"
        if theirs is not None and theirs not in self._state.tapas[opponent]:
            yield f"seat {opponent} has no such tapa: name one by all of its cards"

    def _taking(self, topping: str, tapa: Tapa) -> Iterator[str]:
        if topping not in tapa[1:]:
            yield f"only a topping leaves a tapa, and that is not one on {' + '.join(tapa)}"

    def _fitting(self, card: str, onto: Tapa) -> Iterator[str]:
        if card in BASES:
            yield "a base starts a new tapa, so `onto` must be empty"
        if card not in self._menu.growth[onto]:
            yield f"with {card}, {' + '.join(onto)} could not become anything on the menu"

    def _serving(self, tapa: Tapa, customer: int) -> Iterator[str]:
        yield from self._owning(tapa)
        if self._state.step == "serve" and tapa != self._state.just_placed:
            yield "only the tapa that you just completed may be served at once"
        if tapa not in self._menu.dishes:
            yield "only a complete tapa is served, and that one matches no menu entry"
        if customer not in self._state.row:
            yield f"pick a customer in the row: {', '.join(map(str, self._state.row))}"
        card = self._cards.customers[customer]
        harmful = [food for food in self._cards.off_limits(card) if food in tapa]
        yield f"{card.name} cannot take {' or '.join(harmful)}"
