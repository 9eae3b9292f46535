"""The languages that a service offers, and the choice among them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from languages.domains import Domain
from languages.language import ENGLISH, Language, language_folders, normal_tag, tag_and_parents


class Languages:
    """English, and each language that has a catalogue with a domain or in the operator's folder."""

    def __init__(self, domains: Iterable[Domain], folder: Path | None = None) -> None:
        self.domains = list(domains)
        self._folder = folder
        self._own = list(language_folders(folder)) if folder else []
        tags = {tag for domain in self.domains for tag in language_folders(domain.folder)}
        self.offered = {tag: Language(tag, folder) for tag in sorted({"en", *tags, *self._own})}
        if "en" not in self._own:
            self.offered["en"] = ENGLISH  # New threads speak it, and so need no switch.

    def choose(self, wanted: Iterable[str]) -> Language:
        """The first of these that is offered, or else English.

        `es-MX` is met by `es`, and failing that by another of its regions, such as `es-ES`.
        """
        for tag in filter(None, map(normal_tag, wanted)):
            near = tag_and_parents(tag)
            near += [other for other in self.offered if other.startswith(f"{near[-1]}-")]
            for other in near:
                if other in self.offered:
                    return self.offered[other]
        return self.offered["en"]

    def faults(self) -> list[str]:
        """What is left out of the operator's catalogues, and why."""
        catalogues = [
            self.offered[tag].catalogue(domain) for tag in self._own for domain in self.domains
        ]
        faults = dict.fromkeys(fault for one in catalogues for fault in one.faults)
        return [*faults, *self._misplaced()]

    def _misplaced(self) -> Iterator[str]:
        if self._folder is None:
            return
        if not self._folder.is_dir():
            yield f"{self._folder}: there is no such folder"
        names = [domain.name for domain in self.domains]
        for path in sorted(self._folder.rglob("*.po")):
            if path.stem not in names:
                yield f"{path}: it is named for no domain; there are {', '.join(names)}"
            elif not normal_tag(path.relative_to(self._folder).parts[0]):
                yield f"{path}: it is not in a language's folder, such as fr or pt-BR"
