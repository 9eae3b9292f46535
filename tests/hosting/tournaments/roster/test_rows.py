"""Rows that hold nobody are skipped, and one that may hold somebody never is."""

import pytest

from hosting.tournaments.roster.reading import Answers, roster_in
from tests.hosting.tournaments.roster.reading import BOTH, names, refused

NUMBERED = "No.,Name,Paid\n1,Inés Mora,yes\n2,Jan Kolb,no\n"
NAME_FIRST = "Name,Club\nInés Mora,Sol\nJan Kolb,Mar\n"


@pytest.mark.parametrize(
    "text",
    [
        NUMBERED + "3,,\n4.,,FALSE\n5,-,0",
        NUMBERED + ",,\nSee the club's site for more,,\nOur results service,,",
        NUMBERED + "Total,,1",
        NUMBERED + "Ask at the desk for changes,,thanks",
        NUMBERED + ",Summe:,1\nUnterschrift,,",
        NUMBERED.replace("\n", "\n---,=====,___\n"),
        "Players\n" + NUMBERED,
        NAME_FIRST + "Total players: 2,",
        NAME_FIRST + "\n2 players\nExported on 3 May 2026\nhttps://example.org/list",
        NAME_FIRST + "\nPlease pay at the door tonight,",
        "First name,Last name\nInés,Mora\nJan,Kolb\nTotal,2",
        "| Nr | Name |\n|---|:--|\n| 1 | Inés Mora |\n| 2 | Jan Kolb |",
        "Inés Mora\nJan Kolb",
        "Inés Mora,\nJan Kolb,",
        "1,Inés Mora\n2,Jan Kolb",
        "Spring Open\n1. Inés Mora\n2) Jan Kolb\n3.",
        "Who is coming:\n- Inés Mora\n- Jan Kolb",
        "Club night\nInés Mora\nJan Kolb\n\nTotal: 2",
        "Spieler\n=======\nInés Mora\nJan Kolb",
    ],
)
def test_what_is_not_a_person_is_skipped(text):
    assert names(text) == BOTH


def test_the_host_is_told_what_was_left_out():
    roster = roster_in(f"Spring Open\n{NUMBERED}3,,\nTotal,,1".encode(), Answers())
    assert roster.others == [(1, "Spring Open"), (6, "Total")]


@pytest.mark.parametrize(
    "name", ["Ayu Sari", "María de los Ángeles de la Cruz", "Jimmy Page", "Sam Grand", "Guest"]
)
def test_a_latecomer_below_a_gap_is_no_footer(name):
    assert names(f"{NAME_FIRST}\n{name},") == [*BOTH, name]


def test_placeholders_are_no_header():
    assert names("Player A\nPlayer B") == ["Player A", "Player B"]
    assert names("Player 1\nPlayer 2") == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NUMBERED + "3,,yes", "row 4: the name is empty"),
        ("Email,Name\nines@example.org,Inés\n\njan@example.org,", "row 4: the name is empty"),
        ("Club,Name\nSol,Inés\nMar,\nSol,Jan", "row 3: the name is empty"),
        ("Spring Open\n\nInés Mora\nJan Kolb", "row 1: 'Spring Open' may be a title"),
        ("Open 2026\nInés Mora\nJan Kolb", "row 1: 'Open 2026' may be a title"),
        ("Inés Mora\nGuest\nJan Kolb", "row 2: 'Guest' may be the header or a name"),
        ('{"who": []}', "this is not a list of names"),
    ],
)
def test_a_row_in_doubt_is_refused(text, message):
    with refused(message):
        names(text)


def test_the_host_says_where_a_list_starts():
    assert names("Spring Open\n\nInés Mora\nJan Kolb", header_row=1) == BOTH
    assert names("Inés Mora\nGuest\nJan Kolb", header_row=0) == [BOTH[0], "Guest", BOTH[1]]


ONE, TWO = ["Sam Roy"], ["Sam Roy", "Sam Roy (2)"]


@pytest.mark.parametrize(
    ("heading", "first", "second", "found"),
    [
        ("Mail,Club", "sam@example.org,Sol", "SAM@example.org,Mar", ONE),
        ("Mail,Club", "sam@example.org,Sol", "roy@example.org,Sol", TWO),
        ("Telefon", "0171 23-45", "01712345", ONE),
        ("Date of birth", "1990-01-02", "2011-05-06", TWO),
        ("Zeit,Club", "01.03.2026 09:04:01,Sol", "01.03.2026 09:04:09,Sol", ONE),
        ("Time", "46082.377789", "46082.377882", ONE),
    ],
)
def test_the_other_columns_tell_one_person_from_two(heading, first, second, found):
    assert names(f"Name,{heading}\nSam Roy,{first}\nSam Roy,{second}") == found


@pytest.mark.parametrize("text", ["Sam Roy\nSam Roy", "Name,Club\nSam Roy,Sol\nSam Roy,Mar"])
def test_where_they_do_not_the_host_is_asked(text):
    with refused("'Sam Roy' is also in row"):
        names(text)
    assert names(text, repeats_are_others=True) == TWO
    assert names(text, repeats_are_others=False) == ONE


def test_a_namesakes_number_is_one_that_nobody_has_and_fits_in_a_name():
    assert names("name\nAl\nAl\nAl (2)", repeats_are_others=True) == ["Al", "Al (3)", "Al (2)"]
    assert names("name" + f"\n{'a' * 80}" * 2, repeats_are_others=True)[1] == "a" * 76 + " (2)"
