"""A short sentence for each event, which may be redacted."""

from collections.abc import Sequence

from games.shapes import Action, Event
from games.tapas import events, lucky_events, trade_events
from games.tapas.action_texts import action_text
from games.tapas.cards import LUCKY_TEXTS, LuckyCard, TapasCards
from games.tapas.menu import Menu
from games.tapas.naming import Naming
from games.tapas.state import IDLE_ROUNDS
from games.tapas.texts import _, ngettext
from games.tapas.view import TapasView
from languages import N_


class Wording:
    def __init__(self, cards: TapasCards, menu: Menu, naming: Naming | None = None) -> None:
        self._naming = naming or Naming(cards)

    def action(self, action: Action, view: TapasView, names: Sequence[str]) -> str:
        return action_text(self._naming, action, view, names)

    def event(self, event: Event, names: Sequence[str]) -> str:
        for telling in (_turn_event, _trade_event, _bar_event, _lucky_event):
            if sentence := telling(self._naming, event, names):
                return sentence
        raise ValueError(f"{event} is not an event of the tapas game")


def _turn_event(naming: Naming, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.TurnStarted():
            if event.extra:
                return _("{name} starts an extra turn.", name=names[event.seat])
            return _("{name} starts a turn.", name=names[event.seat])
        case events.CardsDrawn(seat, count, cards):
            name = names[seat]
            if cards:
                return _("{name} draws {cards}.", name=name, cards=naming.cards(cards))
            return ngettext("{name} draws a card.", "{name} draws {count} cards.", count, name=name)
        case events.CardsDiscarded(seat, count, cards):
            name = names[seat]
            if cards:
                return _("{name} discards {cards}.", name=name, cards=naming.cards(cards))
            return ngettext(
                "{name} discards a card.", "{name} discards {count} cards.", count, name=name
            )
        case events.CardPlaced(seat, placed, onto):
            parts = {"name": names[seat], "card": naming.ingredients[placed]}
            if onto:
                return _("{name} puts {card} on {tapa}.", tapa=naming.tapa(onto), **parts)
            return _("{name} starts a tapa with {card}.", **parts)
        case events.ToppingMoved(seat, topping, source, onto):
            return _(
                "{name} moves {topping} from {source} to {tapa}.",
                name=names[seat],
                topping=naming.ingredients[topping],
                source=naming.tapa(source),
                tapa=naming.tapa(onto),
            )
    return None


def _bar_event(naming: Naming, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.StepReached(seat, "serve"):
            return _("{name} may serve that tapa at once.", name=names[seat])
        case events.StepReached(seat, "draw_lucky"):
            return _("{name} may draw a lucky card.", name=names[seat])
        case events.StepReached(seat):
            return _("{name} must aim that lucky card.", name=names[seat])
        case events.TapaServed(seat, served, customer):
            text, eater = N_("{name} serves {tapa} to {customer}."), naming.customers[customer]
            return _(text, name=names[seat], tapa=naming.tapa(served), customer=eater.name)
        case events.CustomerArrived(customer):
            card = naming.customers[customer]
            if not card.cannot_take:
                return _("{customer} arrives, and eats anything.", customer=card.name)
            text = N_("{customer} arrives, and cannot take {foods}.")
            return _(text, customer=card.name, foods=naming.none_of(card.cannot_take))
        case events.TurnPassed(seat):
            return _("{name} can do nothing, and passes.", name=names[seat])
        case events.DeckShuffled():
            return _("The ingredients are shuffled.")
        case events.CustomersShuffled():
            return _("The customers are shuffled.")
        case events.CustomersSetAside(count):
            return ngettext(
                "The customer deck is made shorter by a card.",
                "The customer deck is made shorter by {count} cards.",
                count,
            )
        case events.RestaurantClosed(True):
            return ngettext(
                "Nobody was served for a round, so the restaurant closes.",
                "Nobody was served for {count} rounds, so the restaurant closes.",
                IDLE_ROUNDS,
            )
        case events.RestaurantClosed():
            return _("The last customer is served, and the restaurant closes.")
    return None


def _trade_event(naming: Naming, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case trade_events.TradeOpened(seat, partner):
            text = N_("{name} approaches {partner} to trade.")
            return _(text, name=names[seat], partner=names[partner])
        case trade_events.TradeDeclined(by):
            return _("{name} calls off the trade.", name=names[by])
        case trade_events.TradeOffered(seat, partner, count, cards, wish):
            parts = {"name": names[seat], "partner": names[partner]}
            if not cards:
                return ngettext(
                    "{name} offers {partner} a card.",
                    "{name} offers {partner} {count} cards.",
                    count,
                    **parts,
                )
            if not wish:
                return _("{name} offers {partner} {cards}.", cards=naming.cards(cards), **parts)
            text = N_("{name} offers {partner} {cards}, wishing for {wish}.")
            return _(text, cards=naming.cards(cards), wish=naming.ingredients[wish], **parts)
        case trade_events.TradeAnswered(partner=partner, cards=cards) if cards:
            return _("{name} answers with {cards}.", name=names[partner], cards=naming.cards(cards))
        case trade_events.TradeAnswered(partner=partner):
            return _("{name} answers with as many cards.", name=names[partner])
        case trade_events.TradeMade(seat, partner):
            return _("{name} and {partner} trade.", name=names[seat], partner=names[partner])
    return None


def _lucky_event(naming: Naming, event: Event, names: Sequence[str]) -> str | None:
    tapa = naming.tapa
    match event:
        case lucky_events.LuckyShuffled():
            return _("The lucky cards are shuffled.")
        case lucky_events.LuckyDrawn(seat, card) if card:
            return _("{name} draws {lucky}.", name=names[seat], lucky=_lucky(card))
        case lucky_events.LuckyDrawn(seat):
            return _("{name} draws a lucky card.", name=names[seat])
        case lucky_events.LuckyPlayed(seat, played, True):
            text = N_("{name} discards {lucky}, which has no target.")
            return _(text, name=names[seat], lucky=_lucky(played))
        case lucky_events.LuckyPlayed(seat, played):
            return _("{name} plays {lucky}.", name=names[seat], lucky=_lucky(played))
        case lucky_events.LuckyDiscarded(seat, held):
            text = N_("{name} discards {lucky}, to draw another.")
            return _(text, name=names[seat], lucky=_lucky(held))
        case lucky_events.TapaRotted(seat, opponent, theirs):
            text = N_("{name} rots {opponent}'s {theirs}.")
            return _(text, name=names[seat], opponent=names[opponent], theirs=tapa(theirs))
        case lucky_events.ToppingRotted(seat, topping, count):
            return ngettext(
                "{name}'s opponents lose a card of {topping}.",
                "{name}'s opponents lose {count} cards of {topping}.",
                count,
                name=names[seat],
                topping=naming.ingredients[topping],
            )
        case lucky_events.TapasSwapped(seat, own, opponent, theirs):
            return _(
                "{name} swaps {tapa} for {opponent}'s {theirs}.",
                name=names[seat],
                tapa=tapa(own),
                opponent=names[opponent],
                theirs=tapa(theirs),
            )
        case lucky_events.ToppingStolen(seat, topping, opponent, theirs, onto):
            return _(
                "{name} steals {topping} from {opponent}'s {theirs} for {tapa}.",
                name=names[seat],
                topping=naming.ingredients[topping],
                opponent=names[opponent],
                theirs=tapa(theirs),
                tapa=tapa(onto),
            )
    return None


def _lucky(card: LuckyCard) -> str:
    return _(LUCKY_TEXTS[card][0])
