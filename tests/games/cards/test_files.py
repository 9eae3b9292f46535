"""A card file reads the same however it was saved, and each fault has its place and cause."""

import codecs
import unicodedata

import pytest

from games.cards.files import MAX_BYTES, FaultyCards, UnreadableCards, read_card_file, read_cards

pytestmark = pytest.mark.usefixtures("dessert")

SET = """\
game = "dessert"
name = "Café"

[[sweets]]
name = "Flan"
sugar = 2
count = 12

[[sweets]]
name = "Turrón"
sugar = 5
count = 8
"""


def read(text):
    return read_cards(text.encode() if isinstance(text, str) else text, "mine.toml")


def faults(text):
    with pytest.raises(FaultyCards) as caught:
        read(text)
    return str(caught.value).splitlines()


def test_a_set_is_read():
    cards = read(SET)
    assert cards.name == "Café"
    assert [(s.name, s.sugar, s.count) for s in cards.sweets] == [("Flan", 2, 12), ("Turrón", 5, 8)]


SAVED = {
    "crlf": SET.replace("\n", "\r\n"),
    "cr": SET.replace("\n", "\r"),
    "utf-8 with a mark": SET.encode("utf-8-sig"),
    "utf-16": SET.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + SET.encode("utf-16-be"),
    "utf-16 without a mark": SET.encode("utf-16-le"),
    "windows-1252": SET.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", SET),
    "no-break spaces": SET.replace(" ", "\xa0"),
    "a dos end mark": SET + "\x1a",
    "other letter case": SET.replace("sweets", "Sweets", 1)
    .replace("sugar", '"SUGAR"')
    .replace("dessert", "Dessert"),
    "full-width letters": SET.replace("dessert", "\uff44essert"),
    "stray spaces": SET.replace('"Flan"', '" Flan "').replace("\n", " \t\n"),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_set_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(SET)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("sugar = 5", "sugar = 0", "11: sweets[1].sugar: expected a whole number >= 1"),
        ("sugar = 5", 'sugar = "5"', "11: sweets[1].sugar: expected a whole number, got text"),
        ("sugar = 5", "", "9: sweets[1]: the key 'sugar' is missing"),
        ("count = 8", "cuont = 8", "12: sweets[1].cuont: there is no such key; did you mean 'co"),
        ("count = 8", "count = 7", "4: sweets: a full table needs 20 cards, not 19"),
        ("count = 8", "Sugar = 8", "12: not valid TOML: this key is given twice"),
        ("count = 8", 'count = 8\n"Sugar" = 8', "11: sweets[1].sugar: this key is given twice"),
        ('"Flan"', "Flan", "5: not valid TOML: invalid value; text needs quotes around it"),
        ('"Flan"', "\u201cFlan\u201d", "5: not valid TOML: invalid value; use straight quotes"),
        ('"Flan"', '"Flan', "5: not valid TOML: text lacks its closing quote"),
        ("count = 8", "card count = 8", "12: not valid TOML: a key has no spaces"),
        ("count = 8", "count = [1 2]", "12: not valid TOML: a list lacks a comma or its closing"),
        ("count = 8", "count = {a = 1 b = 2}", "12: not valid TOML: a { } table lacks a comma"),
        ("count = 8", "count = {,}", "12: not valid TOML: a key is missing; a { } table stays"),
        ("count = 8", "```", "12: not valid TOML: a line holds key = value"),
        ("Flan", r"Fl\u001ban", "5: sweets[0].name: this holds the control character U+001B"),
        ('"dessert"', '"chess"', "1: game: there is no game 'chess'; start the file with game = "),
    ],
)
def test_a_fault_is_named_with_its_line_path_and_cause(old, new, fault):
    [found] = faults(SET.replace(old, new))
    assert found.startswith(f"mine.toml:{fault}")


def test_every_fault_is_named_in_the_order_of_the_file():
    found = faults(SET.replace("count = 8", "count = 99").replace("sugar = 2", "sugar = 2.5"))
    assert [fault.split(": ")[0] for fault in found] == ["mine.toml:6", "mine.toml:12"]


def test_lines_are_found_inside_lists_and_after_long_strings():
    text = '''game = "dessert"
        name = """Two # [
        lines"""
        sweets = [  # a comment ]
          { name = "a]", sugar = 1, count = 20 },
          { name = "b", sugar = 10 },
        ]'''
    assert faults(text) == ["mine.toml:6: sweets[1].sugar: expected a whole number <= 9"]


def test_a_message_cannot_drive_the_terminal():
    assert all(fault.isprintable() for fault in faults('"\\u001b[2J" = 1\n' + SET))


def test_a_file_may_fill_the_size_limit_and_no_more():
    full = SET.encode().ljust(MAX_BYTES, b"#")
    assert read(full) == read(SET)
    assert faults(full + b"#") == ["mine.toml: a card set may be 256 KiB at most"]


@pytest.mark.parametrize(
    "deep", ["a = " + "[" * 50_000, "a = " + "{a = " * 20_000, "a." * 50_000 + "a = 1"], ids=len
)
def test_deep_nesting_is_refused(deep):
    assert faults(deep) == ["mine.toml:1: this is nested more than 12 deep"]


@pytest.mark.parametrize(
    "raw", [b"", b"\x89PNG\r\n\x1a\n\0\x81", b"\xff\xfea", b"a=" + b"9" * 9999]
)
def test_what_is_no_card_set_is_refused(raw):
    assert len(faults(raw)) == 1


def test_a_file_that_cannot_be_opened_is_told_apart(tmp_path):
    with pytest.raises(UnreadableCards, match=r"gone\.toml: cannot be read: No such file"):
        read_card_file(tmp_path / "gone.toml")
