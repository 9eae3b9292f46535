"""What a translator's file may hold, and what is made of each fault in it."""

import pytest

from languages import Domain, Language, listed, number
from languages.offer import Languages

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=%s\\nPlural-Forms: %s\\n"\n\n'
TWO_FORMS = "nplurals=2; plural=(n > 1);"
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
PASSES = 'msgid "{name} passes"\nmsgstr "{name} passe"\n\n'
CARDS = 'msgid "{count} card"\nmsgid_plural "{count} cards"\n'


@pytest.fixture
def domain(tmp_path):
    return Domain("cards", tmp_path / "package")


@pytest.fixture
def write(tmp_path):
    def write(tag, entries, folder=tmp_path / "own", rule=TWO_FORMS, charset="utf-8"):
        path = folder / tag / "cards.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((HEADER % (charset, rule) + entries).encode(charset))
        return path

    return write


@pytest.fixture
def french(tmp_path):
    return Language("fr", tmp_path / "own")


def test_a_text_is_in_the_current_language_and_otherwise_english(domain, write, french):
    write("fr", PASSES + 'msgctxt "seat"\nmsgid "Open"\nmsgstr "Libre"\n')
    assert french.run(domain.gettext, "{name} passes", name="{name}") == "{name} passe"
    assert french.run(domain.pgettext, "seat", "Open") == "Libre"
    assert french.run(domain.gettext, "Open") == "Open"
    assert domain.gettext("{name} passes", name="Ana") == "Ana passes"


def test_plurals_follow_the_files_own_rule(domain, write, tmp_path):
    forms = 'msgstr[0] "karta"\nmsgstr[1] "{count} karty"\nmsgstr[2] "{count} kart"\n'
    write("pl", CARDS + forms, rule=POLISH)
    polish, counts = Language("pl", tmp_path / "own"), (0, 1, 2, 5, 22, 112, 1001, 1022)
    said = [polish.run(domain.ngettext, "{count} card", "{count} cards", n) for n in counts]
    assert " ".join(said) == "0 kart karta 2 karty 5 kart 22 karty 112 kart 1001 kart 1022 karty"
    assert domain.ngettext("{count} card", "{count} cards", 1) == "1 card"


@pytest.mark.parametrize(
    "broken",
    [
        *("{nom} pioche", "pioche", "{name} pioche {card}", "{name pioche", "{name} } pioche"),
        *("{name.__class__}", "{name[0]}", "{name:>999999999}", "{name!r}", "{name} {}"),
    ],
)
def test_a_broken_entry_is_named_and_stays_english_and_harms_no_other(
    domain, write, french, broken
):
    path = write("fr", f'msgid "{{name}} draws"\nmsgstr "{broken}"\n\n{PASSES}')
    assert french.run(domain.gettext, "{name} draws", name="Ana") == "Ana draws"
    assert french.run(domain.gettext, "{name} passes", name="Ana") == "Ana passe"
    (fault,) = french.catalogue(domain).faults
    assert fault.startswith(f"{path}, line 4: its parts differ")


@pytest.mark.parametrize(
    ("forms", "rule"),
    [
        ('msgstr[0] "{count} carte"\nmsgstr[1] ""\n', TWO_FORMS),
        ('msgstr[0] "carte"\nmsgstr[1] "{nombre} cartes"\n', TWO_FORMS),
        ('msgstr[0] "carte"\nmsgstr[1] "cartes"\n', "nplurals=2; plural=n;"),
        ('msgstr[0] "carte"\nmsgstr[1] "cartes"\n', "nplurals=2; plural=1/n;"),
        ('msgstr[0] "carte"\nmsgstr[1] "cartes"\n', "nplurals=2; plural=exit();"),
    ],
)
def test_a_broken_plural_stays_english(domain, write, french, forms, rule):
    write("fr", PASSES + CARDS + forms, rule=rule)
    assert french.run(domain.ngettext, "{count} card", "{count} cards", 3) == "3 cards"
    assert french.run(domain.gettext, "{name} passes", name="Ana") == "Ana passe"
    assert len(french.catalogue(domain).faults) == 1


def test_an_entry_that_names_more_parts_than_the_code_gives_is_never_used(domain, write, french):
    stale = 'msgid "{count} card"\nmsgid_plural "{count} {kind} cards"\n'
    write("fr", stale + 'msgstr[0] "{count} carte"\nmsgstr[1] "{count} cartes {kind}"\n')
    assert french.run(domain.ngettext, "{count} card", "{count} cards", 3) == "3 cards"


def test_an_empty_or_fuzzy_entry_is_no_fault(domain, write, french):
    write("fr", f'msgid "Open"\nmsgstr ""\n\n#, fuzzy\n{PASSES}')
    assert french.catalogue(domain).texts == {}
    assert french.catalogue(domain).faults == []


def test_a_file_is_read_as_editors_save_it(domain, write, tmp_path):
    entry = 'msgid "Done"\nmsgstr "Terminé"\n'
    write("fr", entry, charset="iso-8859-1")
    path = write("fr_BE/LC_MESSAGES", entry.replace("Terminé", "Achevé"))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    path = write("fr_CA", entry.replace("Terminé", "Complété"))
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r"))
    offered = Languages([domain], tmp_path / "own").offered
    said = {tag: language.run(domain.gettext, "Done") for tag, language in offered.items()}
    assert said == {"en": "Done", "fr": "Terminé", "fr-BE": "Achevé", "fr-CA": "Complété"}


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_in_its_headers_charset_is_told_so(domain, write, french, encoding):
    path = write("fr", 'msgid "Done"\nmsgstr "Terminé"\n')
    path.write_bytes(path.read_bytes().decode().encode(encoding))
    assert french.catalogue(domain).faults == [f"{path}: it is not in utf-8; save it as UTF-8"]


def test_a_missing_folder_is_named(domain, tmp_path):
    (fault,) = Languages([domain], tmp_path / "typo").faults()
    assert fault == f"{tmp_path / 'typo'}: there is no such folder"


def test_a_catalogue_that_nothing_would_read_is_named(domain, write, tmp_path):
    misnamed = write("fr", PASSES).rename(tmp_path / "own/fr/messages.po")
    misplaced = write("french", PASSES)
    assert Languages([domain], tmp_path / "own").faults() == [
        f"{misnamed}: it is named for no domain; there are cards",
        f"{misplaced}: it is not in a language's folder, such as fr or pt-BR",
    ]


@pytest.mark.parametrize("data", [b"\xff\xfe\x00\x01", b"not a catalogue", b"#" * (8 * 2**20 + 1)])
def test_a_file_that_is_no_catalogue_is_named(domain, write, tmp_path, data):
    path = write("fr", "")
    path.write_bytes(data)
    (fault,) = Languages([domain], tmp_path / "own").faults()
    assert fault.startswith(str(path))


def test_the_operators_entries_outrank_the_packages_and_a_region_its_language(
    domain, write, tmp_path
):
    def entries(word, *texts):
        return "".join(f'msgid "{text}"\nmsgstr "{word}"\n\n' for text in texts)

    write("pt", entries("shipped", "a", "b", "c"), folder=domain.folder)
    write("pt", entries("own", "b", "c"))
    write("pt-BR", entries("region", "c"))
    brazilian = Language("pt-BR", tmp_path / "own")
    said = [brazilian.run(domain.gettext, text) for text in "abcd"]
    assert said == ["shipped", "own", "region", "d"]


def test_numbers_and_lists_follow_the_language():
    spanish, unknown = Language("es"), Language("qqq")
    assert (number(12_500), spanish.run(number, 12_500)) == ("12,500", "12.500")
    assert listed(["a", "b", "c"]) == "a, b and c"
    assert spanish.run(listed, ["Ana", "Luis", "Eva"]) == "Ana, Luis y Eva"
    assert spanish.run(listed, ["Ana", "Inés"]) == "Ana e Inés"
    assert spanish.run(listed, ["agua", "hielo"]) == "agua y hielo"
    assert spanish.run(listed, ["Ana", "Óscar"], "or") == "Ana u Óscar"
    assert (unknown.name, unknown.run(listed, ["a", "b"])) == ("qqq", "a and b")
