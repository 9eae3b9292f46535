"""Marks this game's texts, whose translations are in `catalogues/`."""

from pathlib import Path

from languages import Domain

TEXTS = Domain("bambam", Path(__file__).parent)

_ = TEXTS.gettext
ngettext = TEXTS.ngettext
pgettext = TEXTS.pgettext
