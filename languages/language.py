"""One language, and which one the running code speaks."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from languages.catalogue import Catalogue

if TYPE_CHECKING:
    from babel import Locale

    from languages.domains import Domain

P = ParamSpec("P")
T = TypeVar("T")


class Language:
    """`tag` is such as `pt-BR`. The catalogues in the operator's `folder` outrank the others."""

    def __init__(self, tag: str, folder: Path | None = None) -> None:
        self.tag, self._folder = tag, folder
        self._catalogues: dict[Domain, Catalogue] = {}

    def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call the function with this as the current language of its thread."""
        before = _current.set(self)
        try:
            return function(*args, **kwargs)
        finally:
            _current.reset(before)

    def catalogue(self, domain: "Domain") -> Catalogue:
        """What `pt-BR` lacks comes from `pt`. The files are read once, when first needed."""
        catalogue = self._catalogues.get(domain)
        if catalogue is None:
            catalogue = Catalogue()
            for tag in reversed(tag_and_parents(self.tag)):
                for folder in (domain.folder, self._folder):
                    if folder and (found := language_folders(folder).get(tag)):
                        for path in sorted(found.rglob(f"{domain.name}.po")):
                            catalogue.add(path)
            self._catalogues[domain] = catalogue
        return catalogue

    @cached_property
    def locale(self) -> "Locale":
        """Its ways with numbers and lists. A language that Babel does not know has English's."""
        from babel import Locale, UnknownLocaleError

        for tag in tag_and_parents(self.tag):
            try:
                return Locale.parse(tag, sep="-")
            except (UnknownLocaleError, ValueError):
                continue
        return Locale("en")

    @cached_property
    def name(self) -> str:
        """What its speakers call it."""
        is_known = self.locale.language != "en" or self.is_english
        return (is_known and self.locale.display_name) or self.tag

    @cached_property
    def is_english(self) -> bool:
        return self.tag.partition("-")[0] == "en"


def normal_tag(written: str) -> str | None:
    """`pt_br` as `pt-BR`, or None for what is not a language's tag."""
    first, *rest = parts = written.replace("_", "-").split("-")
    if len(first) not in (2, 3) or not first.isalpha() or len(parts) > 5:
        return None
    if not all(part.isascii() and part.isalnum() and len(part) <= 8 for part in parts):
        return None
    cases = {2: str.upper, 4: str.title}
    return "-".join([first.lower(), *(cases.get(len(part), str.lower)(part) for part in rest)])


def tag_and_parents(tag: str) -> list[str]:
    """`zh-Hant-TW`, then `zh-Hant`, then `zh`."""
    parts = tag.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def language_folders(folder: Path) -> dict[str, Path]:
    """By tag, those of its folders that are named for a language and hold a catalogue."""
    named = {normal_tag(path.name): path for path in sorted(folder.glob("*/"))}
    return {tag: path for tag, path in named.items() if tag and any(path.rglob("*.po"))}


ENGLISH = Language("en")

_current = ContextVar("language", default=ENGLISH)
current_language: Callable[[], Language] = _current.get
