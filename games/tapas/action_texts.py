"""A short label for each legal action."""

from collections.abc import Sequence

from games.shapes import Action
from games.tapas import actions as act
from games.tapas.naming import Naming
from games.tapas.state import Step
from games.tapas.texts import _
from games.tapas.view import TapasView
from languages import N_
from languages.caching import cached_by_language

_DECLINES: dict[Step, str] = {
    "serve": N_("Keep the tapa for later"),
    "offer": N_("Offer nothing after all"),
    "answer": N_("Decline the offer"),
    "accept": N_("Refuse the trade"),
    "draw_lucky": N_("Draw no lucky card"),
}


def action_text(naming: Naming, action: Action, view: TapasView, names: Sequence[str]) -> str:
    if text := _own_cards_text(naming, action):
        return text
    tapa = naming.tapa
    match action:
        case act.Approach():
            return _("Offer {opponent} a trade", opponent=names[action.opponent])
        case act.Decline():
            return _(_DECLINES[view.step])
        case act.Accept() if view.trade and view.trade.offered and view.trade.answered:
            offered, answered = naming.cards(view.trade.offered), naming.cards(view.trade.answered)
            return _("Trade {offered} for {answered}", offered=offered, answered=answered)
        case act.Pass():
            return _("Pass")
        case act.PlayLucky() if held := view.seats[view.turn].lucky:
            return _("Play {lucky}", lucky=held.name)
        case act.DrawLucky() if held := view.seats[view.turn].lucky:
            return _("Discard {lucky}, and draw a lucky card", lucky=held.name)
        case act.DrawLucky():
            return _("Draw a lucky card")
        case act.Rot(opponent, theirs):
            return _("Rot {opponent}'s {theirs}", opponent=names[opponent], theirs=tapa(theirs))
        case act.Swap(own, opponent, theirs):
            text = N_("Swap {tapa} for {opponent}'s {theirs}")
            return _(text, tapa=tapa(own), opponent=names[opponent], theirs=tapa(theirs))
        case act.Steal(topping, opponent, theirs, onto):
            return _(
                "Steal {topping} from {opponent}'s {theirs} for {tapa}",
                topping=naming.ingredients[topping],
                opponent=names[opponent],
                theirs=tapa(theirs),
                tapa=tapa(onto),
            )
    raise ValueError(f"{action} is not a legal action in this view")


@cached_by_language(8192)
def _own_cards_text(naming: Naming, action: Action) -> str | None:
    """The labels that depend on nothing but the action, which are most of a prompt."""
    name, tapa = naming.ingredients, naming.tapa
    match action:
        case act.Place(card, onto) if not onto:
            return _("Start a tapa with {card}", card=name[card])
        case act.Place(card, onto):
            return _("Put {card} on {tapa}", card=name[card], tapa=tapa(onto))
        case act.Serve(served, customer):
            eater = naming.customers[customer].name
            return _("Serve {tapa} to {customer}", tapa=tapa(served), customer=eater)
        case act.Discard(cards):
            return _("Discard {cards}", cards=naming.cards(cards))
        case act.Offer(cards, wish) if wish:
            text = N_("Offer {cards}, wishing for {wish}")
            return _(text, cards=naming.cards(cards), wish=name[wish])
        case act.Offer(cards):
            return _("Offer {cards}", cards=naming.cards(cards))
        case act.Answer(cards):
            return _("Answer with {cards}", cards=naming.cards(cards))
        case act.Move(topping, source, onto):
            text = N_("Move {topping} from {source} to {tapa}")
            return _(text, topping=name[topping], source=tapa(source), tapa=tapa(onto))
    return None
