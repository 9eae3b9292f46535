"""A roster gives the same names however it was saved, or says which row is wrong."""

import random

import pytest

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster import MAX_ROSTER_BYTES, MAX_ROSTER_LINES
from tests.hosting.tournaments.roster.reading import names, refused

NAMES = ["Ana", "García, José", 'Zoë "Z" O’Neil']  # noqa: RUF001
QUOTED = ['"' + name.replace('"', '""') + '"' for name in NAMES]


def sheet(separator=",", above=(), header=("club", "name", "paid"), end="\n"):
    rows = [*above, header, *(("Sol", name, "yes") for name in QUOTED)]
    return end.join(separator.join(row) for row in rows) + end


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_separator_encoding_and_line_end(encoding, separator, end):
    assert names(sheet(separator, end=end).encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + sheet(";"),
        sheet(";", above=[("Spring Open, 2026", "", ""), ("", "", "")]),
        sheet(above=[('"Spring" Open',)]),
        sheet(header=("Club", " NAME ", "")),
        sheet(end="\n,,\n\n"),
        sheet() + "club,name,paid\n",
        "Name\n" + "\n".join(QUOTED),
        "Name\n" + "\n".join(NAMES),
        f"```csv\n{sheet()}```",
        "Name,\n" + ",\n".join(QUOTED),
        sheet().replace("é", "e\u0301").replace("Ana", " Ana\u00a0"),
        sheet().replace(',"', ', "'),
    ],
)
def test_what_surrounds_the_names_changes_nothing(text):
    assert names(text) == NAMES


def test_names_that_look_like_numbers_or_formulas_stay_as_written():
    assert names("name\n007\n=1+1\nNULL\n李雷") == ["007", "=1+1", "NULL", "李雷"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "there are no names in this file"),
        ("Open\nname\n", "row 2: there are no names"),
        ("name,Name\nAna,Ben", "row 1: two columns are headed as the name"),
        ("name\nAna\nBen\n ANA", "row 4: 'ANA' is also in row 2"),
        ("name,club\nAna,Sol\n,Luna", "row 3: the name is empty"),
        ("name,club\nGarcía, José,Sol", "row 2: it has 3 cells but the header has 2"),
        ("name\nAna,Sol", "row 2: it has 2 cells but the header has 1"),
        ("name,club\nAna;Sol", "row 2: it is not split by ','"),
        ('name\nAna\n"Ben\nCai', "row 3: a quote is stray or never closed"),
        ('name\n"Ben\nCai"', "row 2: the name runs over several lines"),
        ("Name,Spring Open\nname,club\nAna,Sol", "row 2: this is a second header"),
        ("Name,Spring Open\nDate,3 May\n\nid,name\n1,Ana", "row 4: this is a second header"),
        ("Name,Spring Open\nid,club,name\n1,Sol,Ana", "row 2: this is a second header"),
        ("Name\nid;name\n1;Ana", "row 2: this is a second header"),
        ("name\nDee O'Neil-Ruiz\nDee O\u2019Neil\u2013Ruiz", "is also in row 2"),
        ("name\nAna\nben@example.org", "row 3: the name holds an email address"),
        ("name\nAna\n#REF!", "row 3: '#REF!' is a formula's error"),
        ("name\nAna\nB\x1ben", "row 3: a name cannot hold the control"),
        ("sep=x\nname\nAna", "row 1: sep= must name"),
        ("name\nJosé\n".encode() + "Zoë\n".encode("cp1252"), "row 3: this is not UTF-8"),
        ("name\nAna".encode("utf-16")[:-1], "row 2: this is not UTF-16"),
        (b"PK\x03\x04", "this workbook is damaged"),
        pytest.param(b"a" * (MAX_ROSTER_BYTES + 1), "larger than", id="bytes"),
        pytest.param(b"\n" * (MAX_ROSTER_LINES + 1), "more than 20,000 lines", id="lines"),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_row_and_cause(data, message):
    with refused(message):
        names(data)


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    chance = random.Random(7)
    outcomes = set()
    for _ in range(4000):
        data = bytearray(sheet(chance.choice(",;\t")).encode(chance.choice(["utf-8", "utf-16"])))
        for _ in range(chance.randint(1, 4)):
            start = chance.randrange(len(data))
            noise = chance.choices(b'",;\t\r\n\0\xff\x81\xd8 a', k=chance.randint(0, 3))
            data[start : start + chance.randint(0, 3)] = noise
        try:
            outcomes.add(all(name and name == name.strip() for name in names(bytes(data))))
        except BadRoster:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        ("Imię;Nazwisko\nŁucja;Wąs", "cp1250", "Łucja Wąs"),
        ("Фамилия;Имя\nШилов;Юлий", "cp1251", "Юлий Шилов"),  # noqa: RUF001
        ("Prénom;Nom\nHélène;Noël", "cp1252", "Hélène Noël"),
        ("Zoë Roy", "utf-16-le", "Zoë Roy"),
    ],
)
def test_a_file_with_no_mark_is_read_in_its_own_languages_encoding(text, encoding, name):
    assert names(text.encode(encoding)) == [name]
