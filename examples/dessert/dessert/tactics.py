"""What the greedy and search bots know about Dessert."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, islice
from random import Random

from bots.situation import Situation
from bots.tactics import Tactics
from dessert.pieces import Offer, State, View
from games.shapes import Action


class DessertTactics(Tactics):
    horizon = 20
    budget = 3_000

    def greedy(self, situation: Situation) -> Action:
        view = situation.view
        return _cheapest_winner(view.hands[situation.seat], view.plate)

    def sampler(self, situation: Situation) -> Callable[[Random], State]:
        view: View = situation.view
        seen = Counter(chain(view.hands[situation.seat] or (), view.plate, *view.eaten))
        unseen = list((Counter(self.game.deck()) - seen).elements())

        def sample(rng: Random) -> State:
            cards = iter(rng.sample(unseen, len(unseen)))
            hands = [
                sorted(islice(cards, size) if hand is None else hand)
                for hand, size in zip(view.hands, view.hand_sizes, strict=True)
            ]
            eaten = [list(pile) for pile in view.eaten]
            return State(list(cards), hands, list(view.plate), eaten, situation.seat)

        return sample

    def candidates(self, situation: Situation) -> Sequence[Action]:
        return situation.actions

    def rollout_action(self, world: State, rng: Random) -> Action:
        return _cheapest_winner(world.hands[world.turn], world.plate)

    def prospects(self, world: State, seat: int) -> float:
        sugar = [sum(pile) for pile in world.eaten]
        return (sugar[seat] == max(sugar)) / sugar.count(max(sugar))


def _cheapest_winner(hand: Sequence[int], plate: Sequence[int]) -> Offer:
    """The least card that tops the plate, or else the least card."""
    best = max(plate, default=0)
    return Offer(min((card for card in hand if card > best), default=min(hand)))
