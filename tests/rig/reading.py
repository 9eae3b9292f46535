"""Read a page that should be in Spanish, and find English that is left and text that is cut off."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
_SCRIPT = Path(__file__).with_name("reading.js").read_text()
# What the browser's own Intl writes, and the names that no language changes.
_ALSO_SPANISH = "a de e y o hace día días hora horas min mar may sept dic sobremesa bambam tapas"


def faults_in(page, names=()):
    """`names` are the users' own texts in the page, and any other words that are right in it."""
    found = page.evaluate(_SCRIPT)
    english = _english() - _words(*names)
    left = [
        f"{text.strip()}: English ({', '.join(sorted(words))})"
        for text in found["texts"]
        if (words := _words(re.sub(r"\S*(\d|://)\S*", "", text)) & english)
    ]
    return sorted({*left, *found["cutOff"]})


def check_reading(page, names=(), picture=None):
    """Fail on any fault. With SCREENSHOTS set to a folder, first save the `picture` there."""
    if picture and (folder := os.environ.get("SCREENSHOTS")):
        has_dialog = page.locator("dialog[open]").count() > 0
        page.screenshot(path=Path(folder, f"{picture}.png"), full_page=not has_dialog)
    faults = faults_in(page, names)
    assert not faults, "\n".join([page.url, *faults])


def _words(*texts):
    return {word.lower() for text in texts for word in re.findall(r"[^\W\d_]{2,}", text)}


@cache
def _english():
    """Every word of the client's source and of the originals that no Spanish entry uses."""
    english = _words(*(file.read_text() for file in ROOT.glob("service/web/static/**/*.js")))
    spanish = _words(_ALSO_SPANISH)
    for package in "languages", "games", "service", "bots":
        for path in (ROOT / package).rglob("*.po"):
            with path.open("rb") as file:
                for message in filter(lambda message: message.id, read_po(file)):
                    english |= _words(*_forms(message.id))
                    spanish |= _words(*_forms(message.string))
    for path in ROOT.glob("games/*/stand_in.toml"):
        names = tomllib.loads(path.read_text())["translations"]["es"]
        english |= _words(*names)
        spanish |= _words(*names.values())
    return english - spanish


def _forms(text):
    return [re.sub(r"\{\w+\}", "", form) for form in ([text] if isinstance(text, str) else text)]
