"""A short fault run, and proof that its checks can fail. scripts/faults is the long one."""

import pytest

from tests.operations.trial.fault_run import fault_run

pytestmark = pytest.mark.timeout(900)


@pytest.mark.parametrize(
    "stage",
    [
        pytest.param("machines", marks=pytest.mark.long),
        "serve",
        pytest.param("sentinel-1", marks=pytest.mark.long),
        pytest.param("sentinel-2", marks=pytest.mark.long),
    ],
)
def test_nothing_is_lost_to_one_fault_of_each_kind(stage):
    assert fault_run(seed=1, faults=None, games=0, stage=stage) == []


@pytest.mark.long
@pytest.mark.parametrize(
    ("plant", "finding"),
    [("lost-writes", "is not in the log"), ("double-score", "and the scoreboard has")],
)
def test_a_planted_fault_is_found(plant, finding):
    assert finding in "\n".join(fault_run(seed=1, faults=0, games=0, plant=plant))
