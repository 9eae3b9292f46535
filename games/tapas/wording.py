"""Short English for actions and for events, which may be redacted."""

from collections.abc import Iterable, Sequence

from games.shapes import Action, Event
from games.tapas import actions as act
from games.tapas import events, lucky_events, trade_events
from games.tapas.cards import LUCKY_TEXTS, TapasCards
from games.tapas.menu import Menu
from games.tapas.piles import Tapa
from games.tapas.state import IDLE_ROUNDS, Step
from games.tapas.view import TapasView

_DECLINES: dict[Step, str] = {
    "serve": "Keep the tapa for later",
    "offer": "Offer nothing after all",
    "answer": "Decline the offer",
    "accept": "Refuse the trade",
    "draw_lucky": "Draw no lucky card",
}
_CHOICES: dict[Step, str] = {
    "serve": "may serve that tapa at once",
    "draw_lucky": "may draw a lucky card",
}


class Wording:
    def __init__(self, cards: TapasCards, menu: Menu) -> None:
        self._menu = menu
        self._ingredient = {ingredient.id: ingredient.name for ingredient in cards.ingredients}
        self._customers = cards.customers

    def action(self, action: Action, view: TapasView, names: Sequence[str]) -> str:
        name, listed, tapa = self._ingredient, self._listed, self._tapa
        match action:
            case act.Place(card, onto) if not onto:
                return f"Start a tapa with {name[card]}"
            case act.Place(card, onto):
                return f"Put {name[card]} on {tapa(onto)}"
            case act.Serve(served, customer):
                return f"Serve {tapa(served)} to {self._customers[customer].name}"
            case act.Discard(cards):
                return f"Discard {listed(cards)}"
            case act.Approach(opponent):
                return f"Offer {names[opponent]} a trade"
            case act.Offer(cards, wish):
                return f"Offer {listed(cards)}{self._wishing(wish)}"
            case act.Answer(cards):
                return f"Answer with {listed(cards)}"
            case act.Accept() if view.trade and view.trade.offered and view.trade.answered:
                return f"Trade {listed(view.trade.offered)} for {listed(view.trade.answered)}"
            case act.Decline():
                return _DECLINES[view.step]
            case act.Move(topping, source, onto):
                return f"Move {name[topping]} from {tapa(source)} to {tapa(onto)}"
            case act.Pass():
                return "Pass"
            case act.PlayLucky() if held := view.seats[view.turn].lucky:
                return f"Play {held.name}"
            case act.DrawLucky() if held := view.seats[view.turn].lucky:
                return f"Discard {held.name}, and draw a lucky card"
            case act.DrawLucky():
                return "Draw a lucky card"
            case act.Rot(opponent, theirs):
                return f"Rot {names[opponent]}'s {tapa(theirs)}"
            case act.Swap(own, opponent, theirs):
                return f"Swap {tapa(own)} for {names[opponent]}'s {tapa(theirs)}"
            case act.Steal(topping, opponent, theirs, onto):
                victim = f"{names[opponent]}'s {tapa(theirs)}"
                return f"Steal {name[topping]} from {victim} for {tapa(onto)}"
        raise ValueError(f"{action} is not a legal action in this view")

    def event(self, event: Event, names: Sequence[str]) -> str:
        for telling in (self._turn_event, self._trade_event, self._lucky_event):
            if sentence := telling(event, names):
                return f"{sentence}."
        raise ValueError(f"{event} is not an event of the tapas game")

    def _turn_event(self, event: Event, names: Sequence[str]) -> str | None:
        name, tapa = self._ingredient, self._tapa
        match event:
            case events.DeckShuffled():
                return "The ingredients are shuffled"
            case events.CustomersShuffled():
                return "The customers are shuffled"
            case events.CustomersSetAside(count):
                return f"The customer deck is made shorter by {_cards(count)}"
            case events.CustomerArrived(customer):
                card = self._customers[customer]
                diet = f"cannot take {' or '.join(card.cannot_take)}"
                return f"{card.name} arrives, and {diet if card.cannot_take else 'eats anything'}"
            case events.CardsDrawn(seat, count, cards):
                return f"{names[seat]} draws {self._seen(cards, count)}"
            case events.TurnStarted(seat, extra):
                return f"{names[seat]} starts {'an extra' if extra else 'a'} turn"
            case events.StepReached(seat, step):
                return f"{names[seat]} {_CHOICES.get(step, 'must aim that lucky card')}"
            case events.CardPlaced(seat, placed, onto) if not onto:
                return f"{names[seat]} starts a tapa with {name[placed]}"
            case events.CardPlaced(seat, placed, onto):
                return f"{names[seat]} puts {name[placed]} on {tapa(onto)}"
            case events.TapaServed(seat, served, customer):
                return f"{names[seat]} serves {tapa(served)} to {self._customers[customer].name}"
            case events.CardsDiscarded(seat, count, cards):
                return f"{names[seat]} discards {self._seen(cards, count)}"
            case events.ToppingMoved(seat, topping, source, onto):
                return f"{names[seat]} moves {name[topping]} from {tapa(source)} to {tapa(onto)}"
            case events.TurnPassed(seat):
                return f"{names[seat]} can do nothing, and passes"
            case events.RestaurantClosed(True):
                return f"Nobody was served for {IDLE_ROUNDS} rounds, so the restaurant closes"
            case events.RestaurantClosed():
                return "The last customer is served, and the restaurant closes"
        return None

    def _trade_event(self, event: Event, names: Sequence[str]) -> str | None:
        match event:
            case trade_events.TradeOpened(seat, partner):
                return f"{names[seat]} approaches {names[partner]} to trade"
            case trade_events.TradeOffered(seat, partner, count, cards, wish):
                offer = self._seen(cards, count) + self._wishing(wish)
                return f"{names[seat]} offers {names[partner]} {offer}"
            case trade_events.TradeAnswered(_, partner, cards):
                answer = self._listed(cards) if cards else "as many cards"
                return f"{names[partner]} answers with {answer}"
            case trade_events.TradeMade(seat, partner):
                return f"{names[seat]} and {names[partner]} trade"
            case trade_events.TradeDeclined(by):
                return f"{names[by]} calls off the trade"
        return None

    def _lucky_event(self, event: Event, names: Sequence[str]) -> str | None:
        name, tapa = self._ingredient, self._tapa
        match event:
            case lucky_events.LuckyShuffled():
                return "The lucky cards are shuffled"
            case lucky_events.LuckyDrawn(seat, card):
                return f"{names[seat]} draws {LUCKY_TEXTS[card][0] if card else 'a lucky card'}"
            case lucky_events.LuckyPlayed(seat, played, True):
                return f"{names[seat]} discards {LUCKY_TEXTS[played][0]}, which has no target"
            case lucky_events.LuckyPlayed(seat, played):
                return f"{names[seat]} plays {LUCKY_TEXTS[played][0]}"
            case lucky_events.LuckyDiscarded(seat, held):
                return f"{names[seat]} discards {LUCKY_TEXTS[held][0]}, to draw another"
            case lucky_events.TapaRotted(seat, opponent, theirs):
                return f"{names[seat]} rots {names[opponent]}'s {tapa(theirs)}"
            case lucky_events.ToppingRotted(seat, topping, count):
                return f"{names[seat]}'s opponents lose {_cards(count)} of {name[topping]}"
            case lucky_events.TapasSwapped(seat, own, opponent, theirs):
                return f"{names[seat]} swaps {tapa(own)} for {names[opponent]}'s {tapa(theirs)}"
            case lucky_events.ToppingStolen(seat, topping, opponent, theirs, onto):
                victim = f"{names[opponent]}'s {tapa(theirs)}"
                return f"{names[seat]} steals {name[topping]} from {victim} for {tapa(onto)}"
        return None

    def _listed(self, cards: Iterable[str]) -> str:
        *others, last = (self._ingredient[card] for card in cards)
        return f"{', '.join(others)} and {last}" if others else last

    def _seen(self, cards: Sequence[str] | None, count: int) -> str:
        return self._listed(cards) if cards else _cards(count)

    def _wishing(self, wish: str | None) -> str:
        return f", wishing for {self._ingredient[wish]}" if wish else ""

    def _tapa(self, tapa: Tapa) -> str:
        dish = self._menu.dishes.get(tapa)
        return dish.name if dish else " + ".join(self._ingredient[card] for card in tapa)


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"
