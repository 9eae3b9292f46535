"""What may be a name."""

import pytest

from hosting.names import MAX_NAME, InvalidName, clean_name


@pytest.mark.parametrize(
    "name",
    [
        "Ana",
        "李雷",
        "محمد",
        "می\u200cخند",
        "क्\u200dष",
        "👩\u200d🍳",
        "=1+1",
        "<b>",
        "x" * MAX_NAME,
    ],
)
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert clean_name(name) == name


def test_a_name_is_composed_and_trimmed():
    assert clean_name("  Jose\u0301 ") == "José"


@pytest.mark.parametrize(
    "character",
    ["\x00", "\n", "\t", "\x1b", "\x85", "\u202e", "\u2066", "\u200f", "\u061c", "\u2028"],
)
def test_control_and_direction_characters_are_named_and_refused(character):
    with pytest.raises(InvalidName, match=f"U\\+{ord(character):04X}"):
        clean_name(f"A{character}na")


@pytest.mark.parametrize("name", ["", "   ", "\u00a0", "\u200d", "\u3164", "\u0301"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(InvalidName, match="visible"):
        clean_name(name)


def test_a_long_name_is_told_the_limit():
    with pytest.raises(InvalidName, match=f"at most {MAX_NAME}"):
        clean_name("x" * (MAX_NAME + 1))
