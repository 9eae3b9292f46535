"""The domains of texts that an installation has, and the texts that are marked in each."""

from pathlib import Path
from typing import TYPE_CHECKING

from events.refusals import Refusal
from games.cards.naming import STAND_IN_CONTEXT, stand_in_texts_lacking
from games.registry import registered_games
from languages import SERVICE, WEB, Domain
from languages.offer import Languages

if TYPE_CHECKING:
    from babel.messages import Catalog

_ROOT = Path(__file__).parents[1]
_PACKAGES = (
    *("bots", "events", "games", "hosting", "maintenance", "projections", "review"),
    *("service", "stores", "usecases", "workers"),
)


def game_domains() -> list[Domain]:
    found = (game.texts for game in registered_games().values())
    return list(dict.fromkeys(domain for domain in found if isinstance(domain, Domain)))


def installed_languages(folder: Path | None = None) -> Languages:
    return Languages([SERVICE, WEB, *game_domains()], folder)


def source_files(domain: Domain) -> list[Path]:
    if domain is WEB:
        return sorted((_ROOT / "service/web/static").rglob("*.js"))
    if domain is not SERVICE:
        return sorted(domain.package.rglob("*.py"))
    others = {path for game in game_domains() for path in source_files(game)}
    return sorted({path for name in _PACKAGES for path in (_ROOT / name).rglob("*.py")} - others)


def texts_of(domain: Domain, tag: str | None = None) -> "Catalog":
    """The service's also has the title of each refusal, which is its docstring.

    For a language's `tag`, a game's also has what its stand-in cards lack in that language.
    """
    import service.app  # noqa: F401  It brings every kind of refusal in.
    from languages.extraction import marked_texts

    texts = marked_texts(source_files(domain))
    kinds = Refusal.__subclasses__() if domain is SERVICE else []
    for kind in kinds:
        kinds += kind.__subclasses__()
        if kind.title() and kind.__module__.partition(".")[0] in _PACKAGES:
            texts.add(kind.title())
    for game in registered_games().values():
        for text in stand_in_texts_lacking(game, tag) if tag and game.texts is domain else ():
            texts.add(text, context=STAND_IN_CONTEXT)
    return texts
