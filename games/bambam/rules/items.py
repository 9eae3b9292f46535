"""Using an item, and declining to."""

from games.bambam.actions import Pass, UseItem
from games.bambam.cards import BLIND_DRAW
from games.bambam.events.items import ItemUsed, StoleCard, StoleItem
from games.bambam.events.turns import Asked, Passed
from games.bambam.rules.cooking import next_step, open_cloche_window, open_condiment_window
from games.bambam.rules.supply import draw, draw_recipe, fill_row
from games.bambam.rules.turn import carry_on, check_for_the_end
from games.bambam.state import State, Theft
from games.protocol import Play


def use_item(play: Play[State], action: UseItem) -> None:
    state = play.state
    seat, _ = state.asked()
    play.emit(ItemUsed(seat, action.item, action.target))
    match action.item:
        case "spatula":
            fill_row(play)
        case "cook_book":
            draw_recipe(play, seat)
            check_for_the_end(play, seat)
        case "gift_card":
            draw(play, seat, BLIND_DRAW)
        case "tongs" | "tote_bag" if state.theft:
            _try_to_steal(play, state.theft)
        # A window closes only when everyone has passed in a row, so it goes round again.
        case "cloche":
            open_cloche_window(play, start=seat + 1)
            return
        case "condiment":
            open_condiment_window(play, start=seat + 1)
            return
    if not state.waiting:
        carry_on(play)


def decline(play: Play[State], action: Pass) -> None:
    state = play.state
    play.emit(Passed(state.waiting[0]))
    if state.theft:
        _steal(play, state.theft)
        carry_on(play)
    else:
        next_step(play)


def _try_to_steal(play: Play[State], theft: Theft) -> None:
    """Any item might be a CCTV, so a victim who holds one is asked."""
    if play.state.items[theft.victim]:
        play.emit(Asked("cctv", (theft.victim,)))
    else:
        _steal(play, theft)


def _steal(play: Play[State], theft: Theft) -> None:
    if theft.item == "tongs":
        hand = play.state.hands[theft.victim]
        play.emit(StoleCard(theft.thief, theft.victim, hand[play.chance.below(len(hand))]))
    else:
        items = play.state.items[theft.victim]
        play.emit(StoleItem(theft.thief, theft.victim, items[play.chance.below(len(items))]))
