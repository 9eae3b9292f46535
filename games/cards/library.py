"""Card sets: the stand-in of each game, and those in an operator's folder."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from games.cards.files import FaultyCards, FileFault, read_card_file, read_cards
from games.cards.toml_text import folded
from games.cards.translations import untranslated
from games.protocol import AnyGame
from games.registry import find_game
from games.shapes import MAX_SET_NAME, STAND_IN, BadSetup, CardSet
from languages import N_, _

_FAULTS_TOLD = 5


@cache
def stand_in(game_type: type[AnyGame]) -> CardSet:
    return read_cards(game_type.stand_in_cards.read_bytes(), f"the stand-in of {game_type.id}")


def as_logged(game_type: type[AnyGame], cards: CardSet) -> CardSet:
    """The stand-in's translations ship with the game, so its logs stay as they always were."""
    return untranslated(cards) if cards == stand_in(game_type) else cards


class CardLibrary:
    """The sets that a table may pick with its `card_set` option, each by its file's stem.

    Every call looks at the folder again. Only a file whose content is new is parsed and checked.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def sets(self, game_id: str) -> dict[str, CardSet]:
        """The game's playable sets by name, the stand-in first."""
        sets = {STAND_IN: stand_in(find_game(game_id))}
        for name, files in self._files().items():
            with suppress(FaultyCards):
                if (cards := _read(name, files)).game == game_id:
                    sets[name] = cards
        return sets

    def find(self, game_id: str, name: str) -> CardSet:
        """The set of that name, or a `BadSetup` that says why it cannot be played."""
        name = folded(name)
        if name == STAND_IN:
            return stand_in(find_game(game_id))
        files = self._files().get(name)
        if files is None:
            text, sets = N_("{game} has no card set {name}; it has {sets}"), self.sets(game_id)
            raise BadSetup(_(text, game=game_id, name=repr(name), sets=", ".join(sets)))
        try:
            cards = _read(name, files)
        except FaultyCards as error:
            faults = str(error).split("\n")
            if len(faults) > _FAULTS_TOLD:
                faults[_FAULTS_TOLD:] = [f"and {len(faults) - _FAULTS_TOLD} more"]
            text = N_("the card set {name} is faulty: {faults}")
            raise BadSetup(_(text, name=repr(name), faults="; ".join(faults))) from error
        if cards.game != game_id:
            text = N_("the card set {name} is for {other}, not {game}")
            raise BadSetup(_(text, name=repr(name), other=cards.game, game=game_id))
        return cards

    def faults(self) -> list[FaultyCards]:
        """Why each file that no table can pick is left out."""
        faults = []
        for name, files in self._files().items():
            try:
                _read(name, files)
            except FaultyCards as error:
                faults.append(error)
        return faults

    def _files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        # A folder that has gone takes its sets with it, and leaves the stand-ins.
        with suppress(OSError):
            for path in sorted(self._folder.iterdir()) if self._folder else ():
                if path.suffix.lower() == ".toml" and path.name[0] != "." and path.is_file():
                    files.setdefault(folded(path.stem), []).append(path)
        return files


def _read(name: str, files: list[Path]) -> CardSet:
    # Faults reach players, so they name the file and never the folder.
    source = files[0].name
    if len(files) > 1:
        cause = f"{files[1].name} gives its set the same name; rename one of them"
    elif name == STAND_IN:
        cause = f"{STAND_IN} is the name of the set that ships with each game; rename the file"
    elif not (0 < len(name) <= MAX_SET_NAME and name.isprintable()):
        cause = f"a set's name is 1 to {MAX_SET_NAME} printable characters; rename the file"
    else:
        return read_card_file(files[0], source)
    raise FaultyCards(source, [FileFault(None, (), cause)])
