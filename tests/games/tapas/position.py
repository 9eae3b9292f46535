"""A tapas position set out in a line or two, and played in the rulebook's words.

Cards are separated by spaces and a seat's tapas by commas: `tapas=["bread ham, casserole"]`.
A customer goes by what they cannot take: `row=["gluten", "pork+onion"]`.
"""

from collections import Counter

import pytest

from bots.local_table import LocalTable
from games.cards.library import stand_in
from games.secrecy import redact
from games.shapes import IllegalAction
from games.tapas import Tapas
from games.tapas import actions as act
from games.tapas.game import TapasOptions
from games.tapas.piles import as_tapa

CARDS = stand_in(Tapas)
CUSTOMERS = ["+".join(customer.cannot_take) for customer in CARDS.customers]
NAMES = ["Ana", "Ben", "Cai", "Dee", "Eli", "Flo"]


def cards(text):
    return tuple(sorted(text.split()))


def tapa(text):
    return as_tapa(text.split())


def spread(text):
    return tuple(tapa(one) for one in text.split(",") if one)


def dealt(seats=2, key=b"key", card_set=CARDS, **options):
    return Position(Tapas(seats, TapasOptions(**options), card_set), key)


def position(
    hands=(), tapas=(), row=(), *, seats=2, deck=None, waiting=None, lucky=None, **options
):
    """Seat 0 is to move. What is not set out lies in the decks, unless those are given too."""
    table = dealt(seats, first_seat=0, **options)
    state = table.state
    state.hands = [cards(hand) for hand in [*hands, *["egg ham pepper"] * seats][:seats]]
    state.tapas = [spread(own) for own in [*tapas, *[""] * seats][:seats]]
    rest = Counter(table.game.cards.ingredient_deck())
    for pile in (*state.hands, *(one for own in state.tapas for one in own)):
        rest -= Counter(pile)
    state.deck = tuple(rest.elements() if deck is None else deck.split())
    state.row = tuple(map(CUSTOMERS.index, row or ["lactose", "egg"]))
    others = [name for name in CUSTOMERS if CUSTOMERS.index(name) not in state.row]
    state.customer_deck = tuple(map(CUSTOMERS.index, others if waiting is None else waiting))
    if lucky is not None:
        state.lucky_deck = tuple(lucky.split())
    table.events = []
    return table


def playing(card, *args, **kwargs):
    """The position just as seat 0 starts a turn with that lucky card."""
    table = position(*args, **kwargs)
    lucky_deck = list(table.state.lucky_deck)
    lucky_deck.remove(card)
    table.state.lucky_deck = tuple(lucky_deck)
    table.state.lucky[0] = card
    table.state.turn = table.game.seats - 1
    return table.idle()


class Position(LocalTable):
    def do(self, action):
        self.play(action)
        return self

    def place(self, card, onto=""):
        return self.do(act.Place(card, tapa(onto)))

    def serve(self, served, customer):
        return self.do(act.Serve(tapa(served), CUSTOMERS.index(customer)))

    def discard(self, some):
        return self.do(act.Discard(cards(some)))

    def move(self, topping, source, onto):
        return self.do(act.Move(topping, tapa(source), tapa(onto)))

    def offer(self, opponent, some, wish=None):
        return self.do(act.Approach(opponent)).do(act.Offer(cards(some), wish))

    def answer(self, some):
        return self.do(act.Answer(cards(some)))

    def accept(self):
        return self.do(act.ACCEPT)

    def decline(self):
        return self.do(act.DECLINE)

    def idle(self, moves=1):
        for _ in range(moves):
            self.play(self.game.safe_action(self.state))
        return self

    def asked(self):
        ask = self.game.asked(self.state)
        return ask and (ask.seat, ask.kind)

    def legal(self, kind=object):
        return [one for one in self.game.legal_actions(self.state) if isinstance(one, kind)]

    def view(self, viewer):
        return self.game.view(self.state, viewer)

    def row(self):
        return [CUSTOMERS[customer] for customer in self.state.row]

    def points(self):
        return [score.points for score in self.game.scores(self.state)]

    def story(self, viewer):
        seen = (redact(event, viewer) for event in self.events if not event.minor)
        return [self.game.describe_event(event, NAMES) for event in seen]


def refused(rule):
    return pytest.raises(IllegalAction, match=rule)
