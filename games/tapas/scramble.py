"""Dealing again every card that one viewer cannot see, which is how secrecy is checked."""

from games.chance import Chance
from games.secrecy import Onlooker, Viewer, sees
from games.tapas.menu import Menu
from games.tapas.piles import Cards, joined, tradable, without
from games.tapas.state import State, Trade


def scrambled(menu: Menu, state: State, viewer: Viewer, chance: Chance) -> State:
    twin = state.copy()
    if viewer is not Onlooker.ALL_OPEN:
        hidden = [seat for seat in range(len(state.hands)) if not sees(viewer, seat)]
        _deal_ingredients(menu, twin, hidden, chance)
        _deal_lucky_cards(twin, hidden, chance)
        unseen = tuple(chance.shuffled(state.customer_deck + state.set_aside))
        to_come = len(state.customer_deck)
        twin.customer_deck, twin.set_aside = unseen[:to_come], unseen[to_come:]
    return twin


def _deal_ingredients(menu: Menu, state: State, hidden: list[int], chance: Chance) -> None:
    unseen = [*state.deck, *(card for seat in hidden for card in state.hands[seat])]
    pool = tuple(chance.shuffled(unseen))
    shown: dict[int, Cards] = {}
    if (trade := state.trade) and trade.offered:
        if state.turn in hidden and trade.partner in hidden:
            state.trade = trade = _another_trade(menu, trade, tradable(pool), chance)
        shown = {state.turn: trade.offered, trade.partner: trade.answered}
    for seat in hidden:
        pool = without(pool, shown.get(seat, ()))
    for seat in hidden:
        kept = shown.get(seat, ())
        count = len(state.hands[seat]) - len(kept)
        state.hands[seat], pool = joined(kept, pool[:count]), pool[count:]
    state.deck = pool


def _another_trade(menu: Menu, trade: Trade, pool: Cards, chance: Chance) -> Trade:
    count, wishes = len(trade.offered), (None, *menu.wishes)
    return Trade(
        trade.partner,
        offered=tuple(sorted(pool[:count])),
        wish=wishes[chance.below(len(wishes))],
        answered=tuple(sorted(pool[count : count + len(trade.answered)])),
    )


def _deal_lucky_cards(state: State, hidden: list[int], chance: Chance) -> None:
    held = {seat: card for seat in hidden if (card := state.lucky[seat])}
    pool = chance.shuffled([*state.lucky_deck, *held.values()])
    for seat in held:
        state.lucky[seat] = pool.pop()
    state.lucky_deck = tuple(pool)
