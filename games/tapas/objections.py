"""Which rule an unlisted action breaks, told from what its seat can see."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from games.shapes import Action, IllegalAction
from games.tapas import actions as act
from games.tapas.cards import BASES, BREAD, TapasCards
from games.tapas.menu import Menu
from games.tapas.naming import Naming
from games.tapas.piles import HAND_SIZE, Cards, Tapa, as_tapa, tradable
from games.tapas.state import State, Step
from games.tapas.texts import _
from languages import N_

_EXPECTED: dict[Step, tuple[tuple[type[Action], ...], str]] = {
    "turn": (
        (act.Place, act.Serve, act.Discard, act.Approach, act.Move, act.Pass, act.PlayLucky),
        N_("a turn is one action: place, serve, discard, approach a seat to trade, or move"),
    ),
    "serve": ((act.Serve,), N_("serve the tapa that you just completed, or decline")),
    "offer": ((act.Offer,), N_("you opened a trade: offer cards, or decline")),
    "answer": ((act.Answer,), N_("answer the offer with cards, or decline")),
    "accept": ((), N_("accept the answer, or decline")),
    "draw_lucky": ((), N_("draw a lucky card, or decline")),
    "rot": ((act.Rot,), N_("your lucky card must be played first: pick a tapa on bread to rot")),
    "swap": ((act.Swap,), N_("your lucky card must be played first: pick two tapas to swap")),
    "steal": ((act.Steal,), N_("your lucky card must be played first: pick a topping to steal")),
    "over": ((), N_("the game is over")),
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

    def __init__(
        self, cards: TapasCards, menu: Menu, state: State, naming: Naming | None = None
    ) -> None:
        self._cards = cards
        self._naming = naming or Naming(cards)
        self._menu = menu
        self._state = state
        self._seat = state.asked_seat()

    def first(self, action: Action) -> str:
        return str(self.refusal(action))

    def refusal(self, action: Action) -> IllegalAction:
        kinds, expected = _EXPECTED[self._state.step]
        other = IllegalAction(_(expected), rule="wrong_action_type")
        return next(self._to(action), other) if isinstance(action, kinds) else other

    def _to(self, action: Action) -> Iterator[IllegalAction]:
        match action:
            case act.Place(card, onto):
                yield from self._holding((card,))
                if onto:
                    yield from self._owning(onto)
                    yield from self._fitting(card, onto)
                elif card in BASES:
                    text = _("nothing on the menu starts with {card}", card=self._named(card))
                    yield IllegalAction(text, rule="not_on_menu")
                text = _("a tapa starts with bread or a casserole")
                yield IllegalAction(text, rule="tapa_needs_base")
            case act.Serve(tapa, customer):
                yield from self._serving(tapa, customer)
            case act.Discard(cards):
                yield from self._holding(cards)
            case act.Approach(opponent):
                yield from self._opposing(opponent)
                if opponent in self._state.approached:
                    text = _("each opponent gets one offer a turn")
                    yield IllegalAction(text, rule="opponent_already_approached")
                if not tradable(self._state.hands[self._seat]):
                    text = _("you hold nothing to trade, since bread is never traded")
                    yield IllegalAction(text, rule="nothing_to_trade")
            case act.Offer(cards):
                yield from self._trading(cards)
                text = _("a wish is null, or the id of an ingredient other than bread")
                yield IllegalAction(text, rule="wish_invalid")
            case act.Answer(cards):
                yield from self._trading(cards)
                text = _(
                    "answer with as many cards as were offered: {count}", count=self._offered()
                )
                yield IllegalAction(text, rule="answer_count_mismatch")
            case act.Move(topping, source, onto):
                yield from self._owning(source)
                yield from self._owning(onto)
                yield from self._taking(topping, source)
                if source == onto and self._state.tapas[self._seat].count(source) == 1:
                    text = _("a topping moves from one tapa to another")
                    yield IllegalAction(text, rule="move_to_same_tapa")
                yield from self._fitting(topping, onto)
            case act.Pass():
                text = _("you may pass only when nothing else is legal")
                yield IllegalAction(text, rule="pass_not_allowed")
            case act.PlayLucky():
                if not self._state.lucky[self._seat]:
                    yield IllegalAction(_("you hold no lucky card"), rule="lucky_card_not_held")
                text = _("your lucky card has no target now")
                yield IllegalAction(text, rule="lucky_card_without_target")
            case act.Rot(opponent, theirs):
                yield from self._opposing(opponent, theirs)
                text = _("Rotten bread takes only a tapa on bread")
                yield IllegalAction(text, rule="tapa_not_on_bread")
            case act.Swap(tapa, opponent, theirs):
                yield from self._owning(tapa)
                yield from self._opposing(opponent, theirs)
            case act.Steal(topping, opponent, theirs, onto):
                yield from self._opposing(opponent, theirs)
                yield from self._taking(topping, theirs)
                yield from self._owning(onto)
                yield from self._fitting(topping, onto)

    def _named(self, *cards: str) -> str:
        return " + ".join(self._naming.words(cards))

    def _offered(self) -> int:
        return len(self._state.open_trade().offered)

    def _holding(self, cards: Cards) -> Iterator[IllegalAction]:
        hand = self._state.hands[self._seat]
        if not 1 <= len(cards) <= HAND_SIZE:
            text = _("pick 1 to {most} cards", most=HAND_SIZE)
            yield IllegalAction(text, rule="card_count_invalid")
        if Counter(cards) - Counter(hand):
            held = ", ".join(self._naming.words(hand))
            text = (
                _("you do not hold that: your hand is {cards}", cards=held)
                if hand
                else _("you do not hold that: your hand is empty")
            )
            yield IllegalAction(text, rule="card_not_held")

    def _trading(self, cards: Cards) -> Iterator[IllegalAction]:
        yield from self._holding(cards)
        if BREAD in cards:
            yield IllegalAction(_("bread is never traded"), rule="bread_not_tradable")

    def _owning(self, tapa: Tapa) -> Iterator[IllegalAction]:
        if tapa not in self._state.tapas[self._seat]:
            text = _("you have no such tapa: name one of your own by all of its cards")
            yield IllegalAction(text, rule="tapa_not_owned")

    def _opposing(self, opponent: int, theirs: Tapa | None = None) -> Iterator[IllegalAction]:
        opponents = sorted(self._state.opponents())
        if opponent not in opponents:
            text = _("pick an opponent's seat: {seats}", seats=", ".join(map(str, opponents)))
            yield IllegalAction(text, rule="opponent_invalid")
        if theirs is not None and theirs not in self._state.tapas[opponent]:
            text = _("seat {seat} has no such tapa: name one by all of its cards", seat=opponent)
            yield IllegalAction(text, rule="opponent_lacks_tapa")

    def _taking(self, topping: str, tapa: Tapa) -> Iterator[IllegalAction]:
        if topping not in tapa[1:]:
            text = _(
                "only a topping leaves a tapa, and that is not one on {tapa}",
                tapa=self._named(*tapa),
            )
            yield IllegalAction(text, rule="topping_not_on_tapa")

    def _fitting(self, card: str, onto: Tapa) -> Iterator[IllegalAction]:
        if card in BASES:
            text = _("a base starts a new tapa, so `onto` must be empty")
            yield IllegalAction(text, rule="base_on_tapa")
        if card not in self._menu.growth[onto]:
            text = _(
                "with {card}, {tapa} could not become anything on the menu",
                card=self._named(card),
                tapa=self._named(*onto),
            )
            yield IllegalAction(text, rule="not_on_menu")

    def _serving(self, tapa: Tapa, customer: int) -> Iterator[IllegalAction]:
        yield from self._owning(tapa)
        if self._state.step == "serve" and tapa != self._state.just_placed:
            text = _("only the tapa that you just completed may be served at once")
            yield IllegalAction(text, rule="tapa_not_just_completed")
        if tapa not in self._menu.dishes:
            text = _("only a complete tapa is served, and that one matches no menu entry")
            yield IllegalAction(text, rule="tapa_incomplete")
        if customer not in self._state.row:
            text = _("pick a customer in the row: {ids}", ids=", ".join(map(str, self._state.row)))
            yield IllegalAction(text, rule="customer_not_in_row")
        card = self._naming.customers[customer]
        harmful = [food for food in self._cards.off_limits(card) if food in tapa]
        text = _(
            "{customer} cannot take {foods}",
            customer=card.name,
            foods=self._naming.none_of(harmful),
        )
        yield IllegalAction(text, rule="customer_cannot_eat")
