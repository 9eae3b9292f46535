"""Read a roster that a test has written out."""

import re

import pytest

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster.reading import Answers, roster_in

BOTH = ["Inés Mora", "Jan Kolb"]


def names(data, **answers):
    roster = roster_in(data.encode() if isinstance(data, str) else data, Answers(**answers))
    return [row.name for row in roster.people]


def refused(message):
    return pytest.raises(BadRoster, match=re.escape(message))
