"""Rows as a file that spreadsheets open rightly, with all text left as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

# A spreadsheet that splits on the other separator would start a cell after each one in a name.
_FORMULA = re.compile(r"(^|[,;])(?=[\s\"]*[=+\-@])")


def spreadsheet(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    """Where semicolons part the cells, the decimal mark is a comma."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_cell(one, separator) for one in row] for row in rows
    )
    # Without the byte-order mark, Excel reads UTF-8 as the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, separator: str) -> str:
    if isinstance(value, str) and value:
        return _as_text(str(value))
    if not isinstance(value, float):
        return str(value)
    return str(value).removesuffix(".0").replace(".", "," if separator == ";" else ".")


def _as_text(name: str) -> str:
    """An apostrophe goes before whatever would start a formula, in full width or not."""
    wide = not name[0].isascii() and unicodedata.normalize("NFKC", name[0]) in tuple("=+-@")
    return "'" * wide + _FORMULA.sub(r"\1'", name)
