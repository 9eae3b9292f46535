"""All that a release offered is still on offer. `test_losses.py` shows that these can fail."""

import gzip
import json

import pytest
from msgspec import Struct

from games.shapes import snake_case
from tests.kept.promises import commands, names, settings, spec, wire
from tests.kept.shelf import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def promised(request):
    return json.loads(gzip.decompress((request.param / "promises.json.gz").read_bytes()))


def assert_none(losses):
    losses = list(losses)
    assert not losses, "\n".join(losses)


def test_the_spec_has_lost_nothing_and_requires_nothing_new(promised):
    assert_none(spec.losses(promised["spec"], spec.take()))


def test_each_command_and_flag_is_still_there(promised):
    assert_none(commands.losses(promised["commands"], commands.take()))


def test_each_setting_is_still_there(promised):
    assert_none(settings.losses(promised["settings"], settings.take()))


def test_each_python_name_is_still_there_and_is_called_as_before(promised):
    assert_none(names.losses(promised["names"]))


def test_no_event_command_action_notice_or_refusal_has_changed_its_wire_name(promised):
    assert_none(wire.losses(promised["wire"], wire.take()))


def test_a_release_would_pin_every_wire_name_that_comes_from_a_class():
    pinned = {name for family in wire.take().values() for name in family}
    named = {
        kind.__struct_config__.tag
        for kind in wire.below(Struct)
        if kind.__module__.startswith(("events", "games", "hosting", "projections", "service"))
        and kind.__struct_config__.tag == snake_case(kind.__name__)
        and not kind.__subclasses__()
    }
    assert named - pinned == set(), "add their family to tests/kept/promises/wire.py"
