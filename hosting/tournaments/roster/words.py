"""The words of rosters' headings and footers, in European languages and Indonesian."""

# ruff: noqa: RUF001

import re
import unicodedata

_LETTERS = str.maketrans({"ø": "o", "ł": "l", "\u0131": "i", "'": None, "\u2019": None})


def words_of(text: str) -> list[str]:
    """In lower case and without accents, and with "FirstName" as two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|\d)", " ", text)
    letters = unicodedata.normalize("NFD", spaced.casefold().translate(_LETTERS))
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))


def _words(text: str) -> frozenset[str]:
    return frozenset(words_of(text))


NAME = _words("""
    name names namen nom noms nombre nombres nome nomes nomi naam navn namn nimi nama nume numele
    név jméno meno ime imię ad adı isim имя ім'я име όνομα spielername teilnehmername playername
""")
"""A whole name if it stands alone, and the other half beside a given name or a family name."""

ALSO_GIVEN_NAMES = _words("ad adi ime meno nimi")
"""Those of them that are also what some people are called."""

FULL_NAME = _words("fullname фио піб ονοματεπώνυμο")
GIVEN = _words("""
    firstname fname forename forenames givenname vorname vornamen vorn rufname prénom prénoms
    voornaam roepnaam förnamn fornavn etunimi keresztnév utónév prenume
""")
FAMILY = _words("""
    lastname lname surname surnames familyname nachname nachn familienname zuname apellido apellidos
    cognom cognoms cognome sobrenome apelido apelidos achternaam familienaam efternamn efternavn
    etternavn sukunimi nazwisko příjmení priezvisko prezime priimek vezetéknév soyad soyadı soyisim
    фамилия прізвище επώνυμο llinatges
""")
MIDDLE = _words("middle middlename tussenvoegsel tussenvoegsels voorvoegsel tengah отчество")

# These say which name is meant, as in "first name", and are not a name by themselves.
FULL = _words("""
    full complete complet completo lengkap vollständiger voller volledige fulde fullt fullständigt
    koko teljes celé
""")
FIRST = _words("first given vor voor för depan primeiro próprio pila křestní")
LAST = _words("last family second famille familie belakang keluarga último")
SECOND = _words("segundo materno 2")

PERSON = _words("""
    player players participant participants attendee attendees entrant entrants competitor member
    members person student guest spieler spielerin teilnehmer teilnehmerin teilnehmende teilnehmers
    spielers mitglied jugador jugadora jugadores participante participantes asistente joueur joueuse
    joueurs giocatore giocatori partecipante partecipanti jogador jogadores speler spelers deelnemer
    deelnemers spelare deltagare spiller deltager deltaker pelaaja osallistuja gracz zawodnik
    uczestnik hráč játékos jucător oyuncu peserta pemain anggota siswa игрок участник
""")
FILLER = _words("""
    your yours the of and what whats is please enter real legal s a o in innen ihr dein und der des
    tu su y del de la cuál es primer paterno 1 votre ton et du e il tuo seu teu do da je jouw uw en
    van ditt dit och og ja i si ve dan anda kamu и
""")

IDENTITY = _words("""
    phone mobile tel telephone telefon telefono téléphone telefone telefoon handy móvil celular hp
    whatsapp birth birthday birthdate dob born geburtsdatum jahrgang nacimiento naissance nascita
    nascimento geboortedatum lahir licence license lizenz mitgliedsnummer dni nik
""")
"""Two rows that differ in such a column are two people."""

OTHER = IDENTITY | _words("""
    email mail correo courriel timestamp date datum fecha tanggal nr no id rank rating points score
    paid club team verein mannschaft equipo équipe squadra klub tim school schule company country
    city age alter edad usia nick nickname spitzname user username benutzername display alias tag
    usuario panggilan deck ticket event file parent discord teamname vereinsname character emergency
    guardian
""")
"""Headings of columns that hold something else."""

LIST = _words("""
    list roster entries signups registrations attendance tournament league night liste turnier
    teilnehmerliste spielerliste anmeldungen lista listado torneo inscritos inscrits tournoi elenco
    iscritti torneio lijst toernooi daftar turnamen
""")
TOTAL = _words("""
    total totals subtotal grand sum count summe gesamt insgesamt anzahl totale totaal totalt totaux
    razem celkem yhteensä jumlah итого всего
""")
MADE = _words("""
    exported generated printed updated created downloaded erstellt actualizado generado exporté
    dicetak
""")
NOTE = MADE | _words("""
    source note notes stand quelle hinweis seite page página pagina fuente nota fonte bron sumber
    catatan halaman
""")
ALSO_SURNAMES = _words("list lista night sum count")
"""Words of titles and totals that are also what some people are called."""
UNSET = _words("0 00 false falsch falso faux no nein non não nee tidak")
"""What a spare row has in a column of sums or tick boxes."""
