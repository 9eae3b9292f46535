"""The lucky cards: earning one, playing it, and what it can be aimed at."""

from collections.abc import Callable, Iterator

from games.protocol import Play
from games.shapes import Action
from games.tapas.actions import Rot, Steal, Swap
from games.tapas.cards import BREAD, ROTS, LuckyCard
from games.tapas.events import StepReached
from games.tapas.lucky_events import (
    LuckyDiscarded,
    LuckyDrawn,
    LuckyPlayed,
    LuckyShuffled,
    TapaRotted,
    TapasSwapped,
    ToppingRotted,
    ToppingStolen,
)
from games.tapas.menu import Menu
from games.tapas.piles import Tapa
from games.tapas.state import State, Step

LUCKY_SIZE = 4
"""How many cards a served tapa needs, base included, to earn a lucky card."""

AIMED: dict[LuckyCard, Step] = {
    "rotten_bread": "rot",
    "order_exchange": "swap",
    "ingredient_thief": "steal",
}


def earns_lucky(state: State, tapa: Tapa) -> bool:
    return len(tapa) >= LUCKY_SIZE and bool(state.lucky_deck or state.lucky_played)


def draw_lucky(play: Play[State]) -> None:
    state = play.state
    if held := state.lucky[state.turn]:
        play.emit(LuckyDiscarded(state.turn, held))
    if not state.lucky_deck:
        play.emit(LuckyShuffled(tuple(play.chance.shuffled(state.lucky_played))))
    play.emit(LuckyDrawn(state.turn, state.lucky_deck[0]))


def play_lucky(menu: Menu, play: Play[State], card: LuckyCard) -> None:
    """Show the card, then carry it out, ask for its target, or discard it for want of one."""
    state, seat = play.state, play.state.turn
    wasted = not has_target(menu, state, card)
    play.emit(LuckyPlayed(seat, card, wasted))
    if wasted:
        return
    if topping := ROTS.get(card):
        count = sum(tapa.count(topping) for _, tapa in _opposing_tapas(state))
        play.emit(ToppingRotted(seat, topping, count))
    elif step := AIMED.get(card):
        play.emit(StepReached(seat, step))


def has_target(menu: Menu, state: State, card: LuckyCard) -> bool:
    """Whether the card would do anything, if the seat whose turn it is played it now."""
    if topping := ROTS.get(card):
        return any(topping in tapa for _, tapa in _opposing_tapas(state))
    if step := AIMED.get(card):
        return next(_TARGETS[step](menu, state), None) is not None
    return True


def targets(menu: Menu, state: State) -> list[Action]:
    """The ways to aim the lucky card that was just shown."""
    return list(dict.fromkeys(_TARGETS[state.step](menu, state)))


def rot(menu: Menu, play: Play[State], aim: Rot) -> None:
    order = tuple(play.chance.shuffled(aim.theirs))
    play.emit(TapaRotted(play.state.turn, aim.opponent, aim.theirs, order))


def swap(menu: Menu, play: Play[State], aim: Swap) -> None:
    play.emit(TapasSwapped(play.state.turn, aim.tapa, aim.opponent, aim.theirs))


def steal(menu: Menu, play: Play[State], aim: Steal) -> None:
    play.emit(ToppingStolen(play.state.turn, aim.topping, aim.opponent, aim.theirs, aim.onto))


def _opposing_tapas(state: State) -> list[tuple[int, Tapa]]:
    return [(opponent, tapa) for opponent in state.opponents() for tapa in state.tapas[opponent]]


def _rots(menu: Menu, state: State) -> Iterator[Rot]:
    for opponent, theirs in _opposing_tapas(state):
        if theirs[0] == BREAD:
            yield Rot(opponent, theirs)


def _swaps(menu: Menu, state: State) -> Iterator[Swap]:
    for opponent, theirs in _opposing_tapas(state):
        for tapa in state.tapas[state.turn]:
            yield Swap(tapa, opponent, theirs)


def _steals(menu: Menu, state: State) -> Iterator[Steal]:
    for opponent, theirs in _opposing_tapas(state):
        for topping in theirs[1:]:
            for onto in state.tapas[state.turn]:
                if topping in menu.growth[onto]:
                    yield Steal(topping, opponent, theirs, onto)


_TARGETS: dict[Step, Callable[[Menu, State], Iterator[Action]]] = {
    "rot": _rots,
    "swap": _swaps,
    "steal": _steals,
}
