"""Marks Dessert's texts, whose translations are in `catalogues/`."""

from pathlib import Path

from languages import Domain

TEXTS = Domain("dessert", Path(__file__).parent)

_ = TEXTS.gettext
