"""Texts in the reader's language. These names mark the service's; a game has its `Domain`."""

from pathlib import Path

from languages.domains import N_, Domain
from languages.formats import library_text, listed, number
from languages.language import ENGLISH, Language, current_language

SERVICE = Domain("service", Path(__file__).parent)
WEB = Domain("web", Path(__file__).parent)

_ = SERVICE.gettext
ngettext = SERVICE.ngettext
pgettext = SERVICE.pgettext

__all__ = [
    "ENGLISH",
    "N_",
    "SERVICE",
    "WEB",
    "Domain",
    "Language",
    "_",
    "current_language",
    "library_text",
    "listed",
    "ngettext",
    "number",
    "pgettext",
]
