"""Actions and options from a client's JSON."""

from functools import reduce

import pytest
from msgspec import ValidationError

from games.cards.library import stand_in
from games.codec import read_action, read_options, rules_for
from games.shapes import BadSetup

DEEP = reduce(lambda inner, _: [inner], range(100_000), [])


@pytest.fixture
def game(dessert):
    return rules_for(dessert, 2, {}, stand_in(dessert))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "Expected `object`"),
        ({"type": "steal", "card": 1}, "Invalid value 'steal'"),
        ({"type": "offer", "card": True}, "Expected `int`, got `bool`"),
        ({"type": "offer", "card": 1, "seat": 0}, "unknown field `seat`"),
        ({"type": "offer", "card": "\ud800"}, "half a surrogate pair"),
        ({"type": "offer", "card": DEEP}, "nested too deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_action_is_refused_with_its_cause(game, data, cause):
    with pytest.raises(ValidationError, match=cause):
        read_action(game, data)


@pytest.mark.parametrize(
    "data", [[], {"hand_size": 6}, {"hands": 2}, {"card_set": "\ud800"}, {"\ud800": 1}], ids=ascii
)
def test_bad_options_are_refused(dessert, data):
    with pytest.raises(BadSetup, match="bad options for dessert: "):
        read_options(dessert, data)
    with pytest.raises(BadSetup, match="bad options for dessert: "):
        rules_for(dessert, 2, data, stand_in(dessert))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"hand_size": 6}, "hand_size: expected a whole number <= 5"),
        ({"handsize": 2}, "handsize: there is no such key; did you mean 'hand_size'"),
    ],
)
def test_a_bad_option_is_named_with_what_would_be_right(dessert, data, cause):
    with pytest.raises(BadSetup, match=cause):
        read_options(dessert, data)


def test_tables_that_are_set_up_alike_share_their_rules(dessert, game):
    assert rules_for(dessert, 2, {}, stand_in(dessert)) is game
    assert rules_for(dessert, 3, {}, stand_in(dessert)) is not game
