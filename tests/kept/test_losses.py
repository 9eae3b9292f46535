"""Each kind of break is found, and what only adds is let through."""

import copy
import sys
import textwrap
import types
import warnings
from typing import Annotated, Literal

import click
import pytest
from msgspec import Meta, defstruct

from tests.kept.promises import commands, names, settings, spec, wire

SIGN_UP, LOBBY = "POST /v1/players", "GET /v1/tables"


@pytest.fixture(scope="module")
def document():
    return spec.take()


def changed(document, path, value):
    """A copy with one part set to `value`, or to what it makes of the old. None removes it."""
    place = copied = copy.deepcopy(document)
    *steps, last = path.split("|")
    for step in steps:
        place = place[step]
    if value is None:
        del place[last]
    else:
        place[last] = value(place[last]) if callable(value) else value
    return copied


NEEDED = {"required": True, "schema": {}}


@pytest.mark.parametrize(
    ("path", "value", "loss"),
    [
        (f"routes|{LOBBY}", None, f"{LOBBY}: the route is gone"),
        (f"routes|{LOBBY}|callers", ["token"], "no longer admits anyone"),
        (f"routes|{LOBBY}|parameters|query parameter game", None, "parameter game is gone"),
        (f"routes|{LOBBY}|parameters|query parameter club", NEEDED, "club is now required"),
        (f"routes|{SIGN_UP}|replies|409|codes", [], "lost the error code already_signed_up"),
        (f"routes|{SIGN_UP}|replies|201", None, "reply 201 is gone"),
        ("schemas|NewPlayer|required", ["name", "email"], "body.email is now required"),
        ("schemas|NewPlayer|properties|outside_bot", None, "body.outside_bot is gone"),
        ("schemas|NewPlayer|properties|name|maxLength", 3, "name has a stricter maxLength"),
        ("schemas|TapasNewTable|required", lambda old: [*old, "x"], "body.x is now required"),
        ("schemas|SignedUp|properties|token", None, "reply 201.token is gone"),
        ("schemas|SignedUp|required", ["id"], "reply 201.token may now be missing"),
        ("schemas|SignedUp|properties|id|type", "integer", "reply 201.id is no longer string"),
        ("schemas|Presence|enum", ["present", "away"], "presence has lost the value resigned"),
        ("schemas|TapasAction|anyOf", lambda old: old[1:], "body.action"),
    ],
)
def test_a_break_in_the_spec_is_found(document, path, value, loss):
    assert any(loss in line for line in spec.losses(document, changed(document, path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("schemas|NewPlayer|properties|email", {"type": "string"}),
        ("schemas|NewPlayer|required", []),
        ("schemas|SignedUp|required", lambda old: [*old, "email"]),
        ("schemas|Presence|enum", lambda old: [*old, "banned"]),
        (f"routes|{LOBBY}|parameters|query parameter club", {"required": False, "schema": {}}),
    ],
)
def test_an_addition_to_the_spec_is_no_break(document, path, value):
    assert list(spec.losses(document, changed(document, path, value))) == []


def tool(*params):
    return commands.described(click.Group(commands=[click.Command("run", params=[*params])]), "x")


def test_a_break_in_the_commands_is_found():
    lane = click.Option(["--lane"], type=click.Choice(["quick", "slow"]), envvar="LANE")
    then = tool(lane, click.Option(["--json"], is_flag=True), click.Option(["--port"]))
    now = tool(
        *(click.Option(["--lane"], type=click.Choice(["quick"])), click.Option(["--json"])),
        click.Argument(["file"]),
    )
    assert list(commands.losses(then, now)) == [
        "x run: argument 1 is now required",
        "x run: --lane has fewer choices",
        "x run: --lane no longer reads LANE",
        "x run: --json takes another number of values",
        "x run: --port is gone",
    ]
    assert list(commands.losses(then, {"x": {}})) == ["x run: the command is gone"]
    assert list(commands.losses(tool(), then)) == []


def test_a_break_in_the_settings_is_found():
    def described(*fields):
        return settings.described(defstruct("Settings", fields), "X_")

    then = described(("host", str, ""), ("port", int, 0), ("log", Literal["a", "b"], "a"))
    now = described(
        ("key", str), ("port", Annotated[int, Meta(ge=1)], 1), ("log", Literal["a"], "a")
    )
    assert list(settings.losses(then, now)) == [
        "settings.X_KEY is now required",
        "settings.X_HOST is gone",
        "settings.X_PORT has a stricter minimum",
        "settings.X_LOG has lost the value b",
    ]


def test_a_lost_wire_name_is_found():
    now = wire.take()
    assert {"table_full", "rate_limited"} <= set(now["refusals"])
    then = now | {"table events": [*now["table events"], "table_flipped"]}
    assert list(wire.losses(then, now)) == ["table events: table_flipped is gone"]


RELEASED = """
from abc import ABC, abstractmethod
from enum import StrEnum
from functools import cache
from msgspec import Struct

LIMIT = 3
@cache
def deal(seats, jokers=0, *, seed=None): ...
class Missing(LookupError): ...
class Suit(StrEnum):
    CUPS = "cups"
class Card(Struct, kw_only=True):
    rank: int = 0
    suit: str = ""
class Deck(ABC):
    def __init__(self):
        self.cards = []
    def draw(self, count=1): ...
"""


@pytest.fixture
def losses_after(tmp_path, monkeypatch):
    """Releases `games.sample`, and gives its losses after a change to its text."""

    def install(text, file):
        (path := tmp_path / file).write_text(text)
        module = types.ModuleType("games.sample")
        module.__file__ = str(path)
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(compile(text, path, "exec"), vars(module))

    def losses(old, new):
        install(RELEASED, "then.py")
        then = names.take(["games.sample"])
        install(RELEASED.replace(old, new), "now.py")
        return [loss.removeprefix("games.sample.") for loss in names.losses(then)]

    return losses


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        ("LIMIT", "MOST", "LIMIT is gone"),
        ("seats, ", "players, ", "deal has lost the parameter seats"),
        ("seats, ", "seats, cut=0, ", "deal has moved the parameter jokers"),
        ("jokers=0, *", "*, jokers=0", "deal has moved the parameter jokers"),
        ("jokers=0", "jokers", "deal now requires jokers"),
        ("seed=None", "seed=None, deck", "deal now requires deck"),
        ("(LookupError)", "(Exception)", "Missing is no longer a builtins:LookupError"),
        ('"cups"', '"copas"', "Suit.CUPS is no longer 'cups'"),
        ('suit: str = ""', "", "Card.suit is gone"),
        ('suit: str = ""', 'suit: str = ""; back: str', "Card now requires back"),
        (
            'rank: int = 0\n    suit: str = ""',
            'suit: str = ""\n    rank: int = 0',
            "Card no longer has the fields rank, suit, in that order",
        ),
        ("self.cards", "self._cards", "Deck.cards is gone"),
        ("count=1", "count", "Deck.draw now requires count"),
        ("    def draw", "    @abstractmethod\n    def draw", "Deck.draw is now abstract"),
    ],
)
def test_a_break_in_the_python_names_is_found(losses_after, old, new, loss):
    assert loss in losses_after(old, new)


def test_a_lost_module_is_found():
    assert list(names.losses({"games.chess": {}})) == ["games.chess is gone"]


def test_an_optional_argument_or_field_is_no_break(losses_after):
    assert losses_after("seed=None", "seed=None, deck=None") == []
    assert losses_after('suit: str = ""', 'suit: str = ""; back: str = ""') == []


def test_a_name_that_has_moved_and_warns_is_no_break(losses_after):
    alias = """
        def __getattr__(name):
            import warnings
            if name != "LIMIT":
                raise AttributeError(name)
            warnings.warn("LIMIT is now MOST", DeprecationWarning)
            return 3
    """
    with warnings.catch_warnings(action="error"):
        assert losses_after("LIMIT = 3", textwrap.dedent(alias)) == []
