"""A plan that could not be played to its end is refused at the start."""

import pytest

from hosting.tournaments.refusals import InvalidPlan
from tests.hosting.tournaments.club import Club


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"size": (4, 3, 4)}, "min <= preferred <= max"),
        ({"size": (3, 4, 7)}, "max <= 6"),
        ({"rounds": None}, "needs rounds"),
        ({"format": "knockout", "top_cut": 4}, "not a knockout"),
        ({"points": (0, 1, 2)}, "points must fall"),
        ({"points": (1, 1)}, "points must fall"),
        ({"tie_breaks": ("opponents", "opponents")}, "only once"),
        ({"cap": 2}, "cap must be from 3 to 2000"),
        ({"format": "round_robin", "cap": 33}, "cap must be from 3 to 32"),
    ],
)
def test_a_bad_plan_is_refused_with_the_rule_that_it_breaks(terms, message):
    with pytest.raises(InvalidPlan, match=message):
        Club(**terms)
