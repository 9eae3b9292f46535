"""Card sets: the stand-in of each game, and those in an operator's folder."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from games.protocol import AnyGame
from games.registry import registered_games
from games.shapes import STAND_IN, BadSetup, CardSet


@cache
def stand_in(game_type: type[AnyGame]) -> CardSet:
    data = tomllib.loads(game_type.stand_in_cards.read_text(encoding="utf-8"))
    return msgspec.convert(data, game_type.cards_type)


class CardLibrary:
    """The sets that a table may pick with its `card_set` option."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def sets(self, game_id: str) -> dict[str, CardSet]:
        return {STAND_IN: stand_in(registered_games()[game_id])}

    def find(self, game_id: str, name: str) -> CardSet:
        sets = self.sets(game_id)
        if name not in sets:
            raise BadSetup(f"{game_id} has no card set {name!r}; it has {', '.join(sets)}")
        return sets[name]
