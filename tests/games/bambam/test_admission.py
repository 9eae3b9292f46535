"""A refusal names the rule. The tests of each rule check the refusals that belong to it."""

import msgspec
import pytest

from games.bambam.actions import Collect, UseItem
from games.codec import read_action
from tests.games.bambam.kitchen import bambam, rules


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Collect("row"), "must name its card"),
        (Collect("row", "C6"), "the row has no cheese 6"),
        (Collect("deck", "C6"), "names no card"),
        (UseItem("tongs", 1), "you hold no Tongs"),
        (UseItem("spatula", 1), "Spatula takes no target"),
        (UseItem("cctv"), "only when you are being robbed"),
        (UseItem("cloche", 1), "before the reveal"),
        (UseItem("condiment"), "after the reveal"),
        (UseItem("wagyu"), "only as part of a dish"),
    ],
)
def test_a_refusal_names_the_rule(action, reason):
    bambam(items=["spatula cctv cloche condiment wagyu"]).refuses(action, reason)


def test_a_pick_from_the_deck_is_spelt_without_a_card():
    assert msgspec.to_builtins(Collect("deck")) == {"type": "collect", "from": "deck"}


@pytest.mark.parametrize("card", ["M7", "m4", "M4\n", "wagyu\n", "tongs", ""])
def test_only_real_food_is_read_into_a_dish(card):
    with pytest.raises(msgspec.ValidationError):
        read_action(rules(), {"type": "serve", "dish": [card]})
