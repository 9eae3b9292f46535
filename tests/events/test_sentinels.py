"""Which primary to believe in, when the sentinels disagree."""

from types import SimpleNamespace

import pytest
from redis import ConnectionError
from redis.sentinel import MasterNotFoundError

from events.sentinels import Sentinels

OLD, NEW = 1, 2


def view(port, epoch, failover=None, down=False):
    fields = {"ip": "host", "port": port, "config-epoch": epoch}
    fields |= {"is_sdown": down, "is_odown": False}
    return fields | ({"failover-state": failover} if failover else {})


def primary(*views, group=None):
    def answer(seen):
        if seen is None:
            raise ConnectionError
        return seen

    group = group or Sentinels([])
    group.sentinels = [SimpleNamespace(sentinel_master=lambda _, v=v: answer(v)) for v in views]
    return group.discover_master("log")[1]


def test_the_newest_word_counts_and_a_silent_sentinel_does_not():
    assert primary(None, view(OLD, 0), view(NEW, 1)) == NEW


def test_play_goes_on_while_the_other_replicas_are_turned_to_the_new_primary():
    assert primary(view(OLD, 1, "reconf_slaves"), view(OLD, 0), view(NEW, 1)) == NEW


@pytest.mark.parametrize(
    "views",
    [
        [view(OLD, 0), view(OLD, 0), view(OLD, 0, "wait_promotion")],
        [view(OLD, 0), view(OLD, 1, "reconf_slaves")],
        [view(OLD, 0, down=True)],
        [None],
    ],
    ids=["back during its failover", "just replaced", "down", "no sentinel"],
)
def test_a_primary_in_doubt_is_not_written_to(views):
    with pytest.raises(MasterNotFoundError):
        primary(*views)


def test_a_sentinel_that_missed_a_failover_is_not_believed_while_the_others_are_silent():
    group = Sentinels([])
    assert primary(view(OLD, 0), view(NEW, 1), group=group) == NEW
    with pytest.raises(MasterNotFoundError):
        primary(view(OLD, 0), None, group=group)
    assert primary(view(OLD, 0), view(OLD, 0), group=group) == OLD, "all were set up anew"
