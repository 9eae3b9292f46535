"""Bambam positions set out in a line or two, and played through the game's front door."""

import msgspec
import pytest

from games.bambam import Bambam
from games.bambam.actions import (
    Collect,
    Cook,
    Discard,
    EndTurn,
    Pass,
    PlaceGuguk,
    Serve,
    UseItem,
)
from games.bambam.options import BambamOptions
from games.cards.library import stand_in
from games.chance import Chance
from games.protocol import Play
from games.secrecy import redact
from games.shapes import IllegalAction

_OTHER_RECIPES = ("MMCC", "PPUU", "MMPPC", "UUCCP", "CCCPP")


def rules(seats=2, cards=None, **options):
    return Bambam(seats, msgspec.convert(options, BambamOptions), cards or stand_in(Bambam))


class Kitchen:
    """A game in play. Cards are written "M4 P1 wagyu", and recipes by their types: "MPC"."""

    def __init__(self, game, seed=0):
        self.game = game
        self.state = game.new_state()
        self.events = []
        self._chance = Chance(bytes([seed]))

    def deal(self):
        return self._decide(self.game.set_up)

    def act(self, seat, action):
        assert self.asked[0] == seat, f"it is {self.asked} that is asked"
        admitted = self.game.admit(self.state, action)
        return self._decide(lambda play: self.game.decide(play, admitted))

    def _decide(self, step):
        play = Play(self.state, self._chance)
        step(play)
        self.events += play.events
        return self

    def take(self, seat, *cards):
        for card in cards:
            self.act(seat, Collect("deck") if card == "deck" else Collect("row", card))
        return self

    def idle(self, *seats):
        """Each of these seats has a turn of harmless actions."""
        for seat in seats:
            turn = self.state.turn
            while self.state.turn == turn and not self.state.over:
                self.act(seat, self.game.safe_action(self.state))
        return self

    def cook(self, seat, recipe, dish=None):
        return self.act(seat, Cook(self.id_of(recipe))).serve(seat, dish)

    def serve(self, seat, dish=None):
        """That dish, or the first one listed."""
        listed = (action for action in self.actions if isinstance(action, Serve))
        return self.act(seat, Serve(tuple(dish.split())) if dish else next(listed))

    challenge = serve

    def passes(self, *seats):
        for seat in seats:
            self.act(seat, Pass())
        return self

    def use(self, seat, item, on=None):
        return self.act(seat, UseItem(item, on))

    def place_guguk(self, seat, slot):
        return self.act(seat, PlaceGuguk(slot))

    def end_turn(self, seat):
        return self.act(seat, EndTurn())

    def discard(self, seat, card):
        return self.act(seat, Discard(card))

    def refuses(self, action, reason):
        before = self.state.copy()
        with pytest.raises(IllegalAction, match=reason):
            self.game.admit(self.state, action)
        assert self.state == before

    @property
    def asked(self):
        ask = self.game.asked(self.state)
        return ask and (ask.seat, ask.kind)

    @property
    def actions(self):
        return list(self.game.legal_actions(self.state))

    def hand(self, seat):
        return " ".join(self.state.hands[seat])

    def items(self, seat):
        return " ".join(self.state.items[seat])

    def has_claimed(self, seat, recipe):
        return self.id_of(recipe) in self.state.claimed[seat]

    def winner(self):
        return self.view(0).last_cooking.winner

    def view(self, viewer):
        return self.game.view(self.state, viewer)

    def seen(self, viewer, kind):
        """The events of that type, as the viewer saw them."""
        return [redact(event, viewer) for event in self.events if isinstance(event, kind)]

    def id_of(self, recipe):
        return [face.needs for face in self.state.recipes].index("".join(sorted(recipe)))


def dealt(seats=2, seed=0, **options):
    return Kitchen(rules(seats, **options), seed).deal()


def bambam(
    hands=("", ""),
    *,
    items=(),
    characters=(),
    recipes=("MPC",),
    private=(),
    claimed=(),
    recipes_left=10,
    row="M1 P2 U3 C4 M5",
    deck="U1 U2 U4 U5 U6 C1 C2 C3 C5 C6 " * 3,
    discards="",
    item_deck="",
    guguk=None,
    seed=0,
    **options,
):
    """Seat 0's turn in the second round. Decks are written from the top."""
    seats = len(hands)
    kitchen = Kitchen(rules(seats, **options), seed)
    state = kitchen.state

    def per_seat(texts):
        return [sorted(text.split()) for text in (*texts, *[""] * (seats - len(texts)))]

    def recipes_per_seat(texts):
        return [tuple(sorted(map(kitchen.id_of, names))) for names in per_seat(texts)]

    state.hands, state.items = per_seat(hands), per_seat(items)
    state.private_recipes, state.claimed = recipes_per_seat(private), recipes_per_seat(claimed)
    state.characters = (*characters, *[None] * (seats - len(characters)))
    state.row, state.deck, state.discards = row.split(), deck.split()[::-1], discards.split()
    state.item_deck, state.used_items = item_deck.split()[::-1], []
    state.recipe_row = [name and kitchen.id_of(name) for name in (*recipes, *_OTHER_RECIPES)[:5]]
    placed = {*state.recipe_row, *sum(state.private_recipes + state.claimed, ())}
    state.recipe_deck = [r for r in state.recipe_deck if r not in placed][:recipes_left]
    state.guguk_slot = guguk
    state.spare_guguks = 0 if guguk is None else 7
    state.turn, state.picks_left = seats + 1, 2
    return kitchen
