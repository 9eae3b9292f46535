"""Old names work, and warn. `tests/kept/test_promises.py` checks that none is missing."""

import subprocess
import sys
from pkgutil import resolve_name

import pytest

from aliases.table import ALIASES
from events.decider import Decider, Lane
from games.cards.shape import shape_faults
from hosting.results import ResultsDecider
from hosting.tables import setup
from workers.jobs import look


def test_a_program_that_imports_old_modules_runs_and_is_told_at_its_own_lines():
    moved = {old: new for old, new in ALIASES.items() if ":" not in old}
    lines = [f"import {old}, {new}; assert {old} is {new}" for old, new in moved.items()]
    ran = subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert ran.stderr.splitlines() == [
        f"<string>:{line}: DeprecationWarning: {old} is now {new}"
        for line, (old, new) in enumerate(moved.items(), 1)
    ]


@pytest.mark.parametrize("old", [old for old in ALIASES if old.partition(":")[2].isidentifier()])
def test_an_old_name_gives_the_very_thing(old):
    module, _, name = old.partition(":")
    today = resolve_name(ALIASES.get(module, module))
    with pytest.deprecated_call(match=f"^{name} is now ") as warned:
        thing = getattr(today, name)
    new = ALIASES[old]
    assert thing is (resolve_name(new) if ":" in new else getattr(today, new))
    assert warned[0].filename == __file__


def test_a_star_import_gives_old_names_too_and_an_unknown_name_is_still_an_error():
    found = {}
    with pytest.deprecated_call():
        exec("from hosting.tables.setup import *", found)
    assert (found["Place"], found["Setup"]) == (setup.SeatSetup, setup.Setup)
    assert not hasattr(setup, "Places")


def test_an_old_member_can_be_read_and_overridden(local):
    with pytest.deprecated_call(match="Services.bench is now worker_context"):
        assert local.services.bench is local.services.worker_context
    with pytest.deprecated_call():
        assert (Decider.forgetful, ResultsDecider().forgetful) == (False, True)
    with pytest.deprecated_call():

        class Counter(Decider[int]):
            forgetful = True

    assert Counter.last_entry_is_state


def test_a_parameter_is_taken_by_its_old_name_and_its_new_one(local):
    with pytest.deprecated_call(match=r"shape_faults\(place=\) is now path="):
        old = shape_faults("three", int, place=("count",))
    assert old == shape_faults("three", int, path=("count",)) != []

    ana = local.api.sign_up("Ana")
    table = ana.post("/v1/tables", {"game": "tapas", "seats": ["bot:random", "bot:random"]})
    with pytest.deprecated_call():
        look(bench=local.services.worker_context, stream=f"table:{table['id']}", lane=Lane.QUICK)
    assert ana.look(table)["version"] > table["version"]
