"""An operator's folder of card sets."""

import pytest

from games.cards.library import CardLibrary, stand_in
from games.shapes import BadSetup


@pytest.fixture
def save(dessert, tmp_path):
    def save(file_name, old="Stand-in sweets", new="Mine"):
        text = dessert.stand_in_cards.read_text(encoding="utf-8")
        (tmp_path / file_name).write_text(text.replace(old, new), encoding="utf-8")

    return save


@pytest.fixture
def library(tmp_path):
    return CardLibrary(tmp_path)


def test_with_no_folder_or_one_that_has_gone_there_is_the_stand_in(dessert, tmp_path):
    for folder in (None, tmp_path / "gone"):
        assert CardLibrary(folder).sets("dessert") == {"stand-in": stand_in(dessert)}


def test_a_set_is_named_by_its_file_in_any_letter_case(save, library):
    save("House.TOML")
    assert list(library.sets("dessert")) == ["stand-in", "house"]
    assert library.find("dessert", "HOUSE").name == "Mine"


def test_an_edit_shows_at_once_and_leaves_the_set_in_play_as_it_was(save, library):
    save("house.toml")
    in_play = library.find("dessert", "house")
    save("house.toml", new="Ours")
    assert (in_play.name, library.find("dessert", "house").name) == ("Mine", "Ours")


def test_other_files_are_passed_over(save, library, tmp_path):
    for name in ("notes.txt", "house.toml~", "._house.toml"):
        save(name)
    (tmp_path / "folder.toml").mkdir()
    assert (list(library.sets("dessert")), library.faults()) == (["stand-in"], [])


def test_a_faulty_set_is_left_out_and_says_why_without_naming_the_folder(save, library, tmp_path):
    save("good.toml")
    save("bad.toml", "sugar = 1", "sugar = 0")
    assert list(library.sets("dessert")) == ["stand-in", "good"]
    assert len(library.faults()) == 1
    with pytest.raises(BadSetup, match=r"is faulty: bad.toml:6: sweets\[0\].sugar") as caught:
        library.find("dessert", "bad")
    assert str(tmp_path) not in str(caught.value)


def test_a_name_is_never_followed_as_a_path(save, tmp_path):
    save("outside.toml")
    (folder := tmp_path / "sets").mkdir()
    with pytest.raises(BadSetup, match=r"no card set '\.\./outside'; it has stand-in$"):
        CardLibrary(folder).find("dessert", "../outside")


def test_no_file_replaces_the_stand_in(save, library, dessert):
    save("Stand-In.toml")
    assert library.find("dessert", "stand-in") == stand_in(dessert)
    assert "rename the file" in str(library.faults()[0])


def test_two_files_with_one_name_are_both_left_out(save, library):
    save("my set.toml")
    save("my  set.toml")
    with pytest.raises(BadSetup, match="gives its set the same name"):
        library.find("dessert", "my set")


def test_a_set_belongs_to_its_own_game(save, library):
    save("house.toml")
    assert list(library.sets("tapas")) == ["stand-in"]
    with pytest.raises(BadSetup, match="is for dessert, not tapas"):
        library.find("tapas", "house")
