"""The name is found under the headings that people use, and never by half."""

import pytest

from tests.hosting.tournaments.roster.reading import BOTH, names, refused


@pytest.mark.parametrize(
    "heading",
    [
        *("Full Name", "What's your name?", "Your name *", "player_name", "Participant", "Players"),
        *("Name (as on your ID)", "First and last name", "Name of the player", "FullName"),
        *("Vor- und Nachname", "Teilnehmer/in", "Spielername", "Name, Vorname", "Nom et prénom"),
        *("Nombre y apellidos", "Nombre completo", "Jugador/a", "Nome e cognome", "Nom du joueur"),
        *("Naam", "Volledige naam", "Namn", "Nimi", "Imię i nazwisko", "Jméno", "Ad Soyad", "ФИО"),
        *("Nama Lengkap", "NAMA PESERTA", "Nombre / Name", "Ονοματεπώνυμο", "Név"),
    ],
)
def test_a_whole_name(heading):
    assert names(f"Nr;{heading};Team name\n1;Inés Mora;Sol\n2;Jan Kolb;Mar") == BOTH
    assert names(f'"{heading}"\nInés Mora\nJan Kolb') == BOTH


@pytest.mark.parametrize(
    "headings",
    [
        *("First Name|Last Name", "first|last", "firstName|lastName", "Given name|Family name"),
        *("Name|Surname", "First name|Name", "Name (First)|Name (Last)", "Forename|Second name"),
        *("Attendee first name|Attendee last name", "Vorname|Name", "Vorname|Nachname"),
        *("Vorname|Spieler", "Prénom|Nom", "PRENOM|Nom de famille", "Nombre(s)|Apellido(s)"),
        *("Nome|Cognome", "Nome|Sobrenome", "Nome próprio|Apelido", "Voornaam|Naam", "Nom|Cognoms"),
        *("Förnamn|Efternamn", "Fornavn|Etternavn", "Etunimi|Sukunimi", "Imię|Nazwisko"),
        *("Jméno|Příjmení", "Prenume|Nume", "Nama Depan|Nama Belakang", "Имя|Фамилия"),
        "Prénom / First name|Nom / Surname",
    ],
)
def test_a_name_in_two_columns_in_either_order(headings):
    given, family = headings.split("|")
    assert names(f"{given},{family},Club\nInés,Mora,Sol\nJan,Kolb,Mar") == BOTH
    assert names(f"{family}\tNr\t{given}\nMora\t1\tInés\nKolb\t2\tJan") == BOTH


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Achternaam,Tussenvoegsel,Voornaam\nDam,van,Jo\nBos,,Els", ["Jo van Dam", "Els Bos"]),
        ("Primer apellido,Segundo apellido,Nombre\nMora,Gil,Inés", ["Inés Mora Gil"]),
        ("Nombre,Apellido 1,Apellido 2\nInés,Mora,Gil\nJan,Kolb,", ["Inés Mora Gil", "Jan Kolb"]),
        ("Name,First name\nInés Mora,Inés\nJan Kolb,Jan", BOTH),
        ("First name,Last name,Name\nInés,Mora,Inés Mora\nJan,Kolb,Jan Kolb", BOTH),
        ("Name,Nickname,Name (team)\nInés,Ini,Sol", ["Inés"]),
        ("Name, Vorname;Verein\nMora, Inés;Sol", ["Mora, Inés"]),
        ("Nama depan,Nama belakang\nSukarni,-", ["Sukarni"]),
    ],
)
def test_other_ways_to_split_a_name(text, found):
    assert names(text) == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Surname,Club\nMora,Sol", "only a part of each name"),
        ("Vorname\nInés\nJan", "only a part of each name"),
        ("First name,Nazv\nInés,Mora", "The columns are A 'First name', B 'Nazv'"),
        ("Name,Kutsumanimi / call name\nMora,Inés", "'Name' may hold only half of each name"),
        ("Name,,Club\nInés,Mora,Sol", "'Name' may hold only half of each name"),
        ("Name,,Club\nFirst,Last,\nInés,Mora,Sol", "may hold only half"),
        ("Players,2\nSpieler,Club\nInés Mora,Sol", "row 2: this is a second header"),
        ("Name,Vorname\nMora,Inés\nKolb,", "row 3: 'Kolb' is half a name, as column B is empty"),
        ("Player,Handle\n17,ini", "'Player' holds numbers"),
        ("Rank,P1Tag,P1Real\n1,ini,Inés Mora", "The columns are A 'Rank', B 'P1Tag', C 'P1Real'"),
        ("Inés,Mora\nJan,Kolb", "The columns start with A 'Inés', B 'Mora'"),
        ("E-mail\nines@example.org", "no column is headed as a name"),
    ],
)
def test_a_doubt_is_asked_about(text, message):
    with refused(message):
        names(text)


@pytest.mark.parametrize("asked", ["名,姓", " 名 , 姓 ", "C,B", "$c,$b"])
def test_the_host_names_the_columns_by_heading_or_letter(asked):
    assert names("Rank,姓,名\n1,Mora,Inés\n2,Kolb,Jan", name_columns=asked) == BOTH


def test_a_heading_comes_before_a_letter_unless_that_has_a_dollar():
    text = "Name,A\nInés Mora,Ini"
    assert (names(text, name_columns="A"), names(text, name_columns="$A")) == (["Ini"], BOTH[:1])


def test_named_columns_need_no_header_and_may_be_partly_empty():
    assert names("Inés,Mora\nSukarni,", name_columns="A,B") == ["Inés Mora", "Sukarni"]
    assert names("姓,名\nMora,Inés\nKolb,Jan", name_columns="B,A", header_row=1) == BOTH


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    with refused("'Player' is not the heading or letter of one column"):
        names("Name,Club\nInés,Sol", name_columns="Player")
