"""Find the marked texts in source files, and bring a catalogue up to date with them."""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from languages.catalogue import BadCatalogue, read_entries

_SCRIPT_KEYWORDS: dict[str, Any] = {"t": None, "th": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
_READERS = {".py": ("python", DEFAULT_KEYWORDS), ".js": ("javascript", _SCRIPT_KEYWORDS)}
_HEADERS_LEFT_OUT = re.compile(
    rb'^"(Project-Id-Version|Report-Msgid-Bugs-To|PO\S+-Date|Last-Translator: FULL NAME|'
    rb'Language-Team: \S+ <LL@li|Generated-By).*"\n',
    re.MULTILINE,
)
"""Babel's placeholders and times, which would make every update a change."""


def marked_texts(files: Iterable[Path]) -> Catalog:
    """A comment that starts with `Translators:` above a text goes with it."""
    texts = Catalog()
    for path in files:
        method, keywords = _READERS[path.suffix]
        options = {"parse_template_string": True, "jsx": False}
        found = extract_from_file(method, path, keywords, ["Translators:"], options, True)
        for _, text, comments, context in found:
            texts.add(text, auto_comments=comments, context=context)
    return texts


def update_catalogue(path: Path, tag: str, texts: Catalog) -> Catalog:
    """Write the file with just these texts, and the translations that it already has of them.

    One whose English has changed a little is kept as fuzzy, and is not used until it is checked.
    """
    catalogue, complaints = read_entries(path) if path.exists() else (_new_catalogue(tag), [])
    if complaints:  # The lines that Babel skips would be lost.
        raise BadCatalogue(f"{path}: {complaints[0]}")
    catalogue.update(texts)
    for entry in catalogue:
        # Babel takes a percent sign for a placeholder.
        entry.flags.discard("python-format")
    written = io.BytesIO()
    catalogue.charset = "utf-8"
    write_po(written, catalogue, 100, no_location=True, sort_output=True, ignore_obsolete=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".new")
    unfinished.write_bytes(_HEADERS_LEFT_OUT.sub(b"", written.getvalue()))
    unfinished.replace(path)
    return catalogue


def _new_catalogue(tag: str) -> Catalog:
    locale: Locale | str = tag.replace("-", "_")
    with suppress(UnknownLocaleError, ValueError):
        locale = Locale.parse(tag, sep="-")
    return Catalog(locale=locale, header_comment="", fuzzy=False)
