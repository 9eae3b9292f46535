"""People and columns that only look like headings, totals or notes."""

# ruff: noqa: RUF001

import pytest

from tests.hosting.tournaments.roster.reading import BOTH, names, refused


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        *[(one, "yes") for one in ("Full member", "Family member", "First player", "")],
        *[(one, "Spring") for one in ("Tournament", "Last result", "Nominated by")],
        *[(one, "Eva Roth") for one in ("Full name", "Real name", "Character name")],
        ("First name,Last name", "Eva,Roth"),
        ("Write to club@club.example", "no"),
    ],
)
@pytest.mark.parametrize("people", [BOTH, ["Inés", "Jan"]])
def test_a_column_headed_name_is_read_as_the_first_release_read_it(headings, cells, people):
    assert names("\n".join([f"Name,{headings}", *(f"{one},{cells}" for one in people)])) == people


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Name,Guest first name\nInés Mora,Eva\nJan Kolb,Ali", BOTH),
        ("Name,Guest name\nInés Mora,Eva Roth\nJan Kolb,", BOTH),
        ("Name,Full name\nInés,Inés Mora\nJan,Jan Kolb", BOTH),
        ("Your name:,Eva\n\nName,Club\nInés Mora,Sol\nJan Kolb,Mar", BOTH),
        ("Link,Name\nhttps://a.example/1,Inés Mora\nhttps://a.example/2,Jan Kolb", BOTH),
        ("Source,Name\nPage 1,Inés Mora\nPage 2,Jan Kolb\nPrinted by:,Eva Roth", BOTH),
        ("Name\nTom Page\nTom Page 2\nLast updated 3 May", ["Tom Page", "Tom Page 2"]),
        ("Name\nSum\nDan Count\nSu Sum\nCount: 3", ["Sum", "Dan Count", "Su Sum"]),
        ("Jan Kolb\nAnna List\nEva Roth", ["Jan Kolb", "Anna List", "Eva Roth"]),
        ("No,Peserta\n1,Budi\n2,Adi\n3,Citra", ["Budi", "Adi", "Citra"]),
        ("Nama\nAdi\nBudi", ["Adi", "Budi"]),
        ("Adi\nBudi", ["Adi", "Budi"]),
        ("Spieler;Verein\nJan;Sol\nIme;Mar\nEva;Sol", ["Jan", "Ime", "Eva"]),
        ("Voornaam;Achternaam\nAd;Smit", ["Ad Smit"]),
        ("Ad;Soyad\nAli;Kaya", ["Ali Kaya"]),
        ("Voornaam;Voorvoegsel;Achternaam\nEva;van den;Berg", ["Eva van den Berg"]),
        ("name\nАлександра Иванова".encode("utf-16-le"), ["Александра Иванова"]),
        ("name\n山田太郎\n佐藤花子".encode("utf-16-be"), ["山田太郎", "佐藤花子"]),
    ],
)
def test_everyone_is_entered_whole(text, found):
    assert names(text) == found


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("1,Budi\n2,Ime\n3,Citra", "'Ime' may be the header or a name"),
        ("Anna List\nJan Kolb\nEva Roth", "'Anna List' may be a title"),
        ("Nombre;Apellidos del alumno\nAna María;Gil", "'Nombre' may hold only half"),
        ("Name;Vorname;Name des Spielers\nKolb;Jan;Fuchs", "two columns are headed as the name"),
    ],
)
def test_a_doubt_is_asked_about(text, question):
    with refused(question):
        names(text)
