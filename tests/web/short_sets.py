"""The stand-in card sets, cut down so that a whole game takes few clicks."""

import re
from importlib.resources import files

FEWEST_RECIPES = 9
FEWEST_CUSTOMERS = 6


def write_short_sets(folder):
    """Tables choose them as `short-bambam` and `short-tapas`."""
    folder.mkdir()
    parts = _stand_in("bambam").split("[[recipes]]")
    short = "[[recipes]]".join(parts[: 1 + FEWEST_RECIPES])
    (folder / "short-bambam.toml").write_text(f'{short}[translations.es]\n"Stand-in" = "Corta"\n')
    customers = rf"(customers = \[\n(?:.+\n){{{FEWEST_CUSTOMERS}}})(?:  .+\n)+"
    (folder / "short-tapas.toml").write_text(re.sub(customers, r"\1", _stand_in("tapas")))


def _stand_in(game):
    return (files(f"games.{game}") / "stand_in.toml").read_text(encoding="utf-8")
