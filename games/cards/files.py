"""A card set from a file, or the line, path and cause of each of its faults."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from games.cards.shape import respelled, shape_faults
from games.cards.toml_text import BadToml, KeyPath, read_toml
from games.cards.translations import texts_of, translation_faults, without_leftovers
from games.protocol import AnyGame
from games.registry import registered_games
from games.shapes import CardFault, CardSet
from languages import ENGLISH

MAX_BYTES = 256 * 1024


class FileFault(Struct, frozen=True):
    """The line is None for a fault of the whole file."""

    line: int | None
    path: KeyPath
    cause: str

    def text(self, source: str) -> str:
        """As compilers write it, so that editors can jump there: `file:12: recipes[3]: cause`."""
        where = f"{source}:{self.line}" if self.line else source
        path = "".join(f"[{s}]" if isinstance(s, int) else f".{s:.60}" for s in self.path)
        text = ": ".join(part for part in (where, path.removeprefix("."), self.cause) if part)
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class FaultyCards(Exception):
    """The file holds no playable set. The message has a line for each fault."""

    def __init__(self, source: str, faults: Sequence[FileFault]) -> None:
        super().__init__("\n".join(fault.text(source) for fault in faults))
        self.faults = faults


class UnreadableCards(FaultyCards):
    """The file could not be opened."""


def read_card_file(path: Path, source: str | None = None) -> CardSet:
    """The playable set in a file, or `FaultyCards`, which calls the file `source`."""
    source = source or str(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        fault = FileFault(None, (), f"cannot be read: {error.strerror}")
        raise UnreadableCards(source, [fault]) from error
    return read_cards(raw, source)


def read_cards(raw: bytes, source: str) -> CardSet:
    result = ENGLISH.run(_checked, raw)  # The faults are for the operator.
    if isinstance(result, tuple):
        raise FaultyCards(source, result)
    return result


# Keyed by content, so that an edit shows at once, whatever the file's times say.
@lru_cache(maxsize=256)
def _checked(raw: bytes) -> CardSet | tuple[FileFault, ...]:
    if len(raw) > MAX_BYTES:
        return (FileFault(None, (), f"a card set may be {MAX_BYTES // 1024} KiB at most"),)
    try:
        typed, lines = read_toml(raw)
    except BadToml as error:
        return (FileFault(error.line, (), str(error)),)
    faults: list[CardFault] = []
    cards = _converted(respelled(typed, faults), faults)
    if cards is not None and not faults:
        return cards
    placed = [FileFault(_line(fault.path, lines), fault.path, fault.cause) for fault in faults]
    return tuple(sorted(placed, key=lambda fault: fault.line or 0))


def _converted(data: dict[str, Any], faults: list[CardFault]) -> CardSet | None:
    games = registered_games()
    game_id = data.get("game")
    if not isinstance(game_id, str) or game_id not in games:
        choices = " or ".join(f'game = "{known}"' for known in games)
        wrong = "the file names no game" if game_id is None else f"there is no game {game_id!r:.60}"
        faults.append(CardFault(("game",), f"{wrong}; start the file with {choices}"))
        return None
    game = games[game_id]
    if misshapen := shape_faults(data, game.cards_type):
        faults += misshapen
        return None
    cards = msgspec.convert(data, game.cards_type)
    cards = without_leftovers(cards, _stand_in_texts(game) if cards.translations else ())
    faults += [*game.card_faults(cards), *translation_faults(cards)]
    return cards


@cache
def _stand_in_texts(game: type[AnyGame]) -> list[str]:
    """Empty if the stand-in is itself faulty, which reading it reports."""
    try:
        data = respelled(read_toml(game.stand_in_cards.read_bytes())[0], faults=[])
        return list(texts_of(msgspec.convert(data, game.cards_type)))
    except (BadToml, msgspec.ValidationError):
        return []


def _line(path: KeyPath, lines: dict[KeyPath, int]) -> int | None:
    """The line of the place, or of the nearest one around it that the file has."""
    return next((lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in lines), None)
