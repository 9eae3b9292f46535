"""Keeps the old names in `aliases/table.py` working, each with a DeprecationWarning.

The names are put in as modules are imported, so no other file mentions them, and mypy and editors
offer only the new ones.
"""

import sys

from aliases.importer import Finder


def install() -> None:
    """Each package with an old name in it calls this as it is imported."""
    if Finder not in sys.meta_path:
        sys.meta_path.insert(0, Finder)
