"""A card set gives its texts in other languages, and those are checked like the rest of it."""

import pytest

from games.cards.files import FaultyCards, read_cards
from games.cards.library import stand_in
from games.cards.naming import named, stand_in_texts_lacking
from games.cards.translations import untranslated
from games.registry import find_game
from languages import Language

SET = """\
game = "dessert"
name = "Café"
sweets = [{name = "Rice Pudding", sugar = 2, count = 12}, {name = "Fudge", sugar = 5, count = 8}]

[translations.pt]
"Café" = "Cafezinho"
"Rice Pudding" = "Arroz-doce"

[translations.pt-BR]
"RICE  pudding" = "Arroz Doce"
"""


def read(text):
    return read_cards(text.encode(), "mine.toml")


def faults(text):
    with pytest.raises(FaultyCards) as caught:
        Language("es").run(read, text)
    return str(caught.value).splitlines()


@pytest.mark.parametrize(
    ("tag", "names"),
    [
        ("pt-BR", ["Cafezinho", "Arroz Doce", "Fudge"]),
        ("pt-PT", ["Cafezinho", "Arroz-doce", "Fudge"]),
        ("es", ["Café", "Rice Pudding", "Fudge"]),
    ],
)
def test_a_name_falls_back_to_the_wider_language_and_then_to_the_sets_own(dessert, tag, names):
    cards = Language(tag).run(named, dessert, read(SET))
    assert [cards.name, *(sweet.name for sweet in cards.sweets)] == names
    assert not cards.translations


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('Fuge = "x"', "translations.pt-br.fuge: the set has no such name or note; did you mean"),
        ('Fudge = " "', "needs 1 to 60 characters, and has 0"),
        (f'Fudge = "{"x" * 61}"', "needs 1 to 60 characters, and has 61"),
        ("Fudge = 3", "expected text, got a whole number"),
        ('Fudge = "a\\u202e"', "the control character U+202E"),
        ('"rice pudding" = "x"', "this key is given twice"),
        ('[translations.portuguese]\nFudge = "x"', "this is not a language's tag"),
        ('[translations.pt_br]\nFudge = "x"', "the language pt-BR is given twice"),
    ],
)
def test_a_fault_has_its_line_and_cause_in_english(dessert, line, fault):
    (told,) = faults(SET + line)
    assert fault in told and told.startswith(("mine.toml:11: ", "mine.toml:10: "))


def test_a_set_has_a_limited_number_of_languages(dessert):
    more = "".join(f'[translations.en-{number:03}]\nFudge = "x"\n' for number in range(29))
    assert "of length <= 30" in faults(SET + more)[0]


def test_a_card_of_a_copied_stand_in_may_be_renamed_and_loses_its_translation():
    tapas = find_game("tapas")
    cards = read(tapas.stand_in_cards.read_text().replace('name = "The baker"', 'name = "Pepa"'))
    customers = Language("es").run(named, tapas, cards).customers
    assert [customer.name for customer in customers[:2]] == ["Pepa", "El pintor"]
    assert "the baker" not in cards.translations["es"]


@pytest.mark.parametrize("game", [find_game("bambam"), find_game("tapas")])
def test_a_stand_in_is_whole_in_spanish_even_as_a_log_holds_it(game):
    assert stand_in_texts_lacking(game, "es") == []
    cards, spanish = stand_in(game), Language("es")
    shown = spanish.run(named, game, untranslated(cards))
    assert shown == spanish.run(named, game, cards) and shown.name != cards.name
