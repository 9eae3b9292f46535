"""Outages, as the gaps between the API's beats."""

import pytest

from events.uptime import Uptime


@pytest.fixture
def uptime(redis):
    """Up from 0 to 10 s, down until 20 s, and up until 30 s."""
    uptime = Uptime(redis)
    for second in [*range(1, 11), *range(20, 31)]:
        uptime.beat(second * 1000)
    return uptime


@pytest.mark.parametrize(
    ("since", "deadline", "lost"),
    [(2, 8, 0), (21, 29, 0), (8, 12, 10), (5, 25, 10), (15, 17, 5), (20, 22, 0)],
)
def test_only_outages_that_touch_a_prompt_count(uptime, since, deadline, lost):
    assert uptime.lost(since * 1000, deadline * 1000) == lost * 1000


def test_a_deadline_waits_until_the_api_is_seen_up_after_it(uptime):
    assert uptime.lost(29_000, 31_000) is None


def test_a_machine_whose_clock_is_behind_makes_no_outage(uptime):
    uptime.beat(25_000)
    uptime.beat(31_000)
    assert uptime.lost(21_000, 31_000) == 0
