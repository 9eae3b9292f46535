"""The standings as a file that spreadsheets open rightly, with every name left as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping

from hosting.tournaments.standings import Standing

_COLUMNS = ("rank", "name", *(f for f in Standing.__struct_fields__ if f not in ("rank", "name")))
# A spreadsheet that splits on the other separator would start a cell after each one in a name.
_FORMULA = re.compile(r"(^|[,;])(?=[\s\"]*[=+\-@])")


def standings_csv(
    standings: Iterable[Standing], names: Mapping[str, str], separator: str = ","
) -> bytes:
    """`names` is by entrant. Where semicolons part the cells, the decimal mark is a comma."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, delimiter=separator)
    writer.writeheader()
    for row in standings:
        cells = {
            field: _cell(getattr(row, field), separator) for field in Standing.__struct_fields__
        }
        writer.writerow(cells | {"name": _as_text(names[row.entrant])})
    # Without the byte-order mark, Excel reads UTF-8 as the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, separator: str) -> str:
    if not isinstance(value, float):
        return str(value)
    return str(value).removesuffix(".0").replace(".", "," if separator == ";" else ".")


def _as_text(name: str) -> str:
    """An apostrophe goes before whatever would start a formula, in full width or not."""
    wide = not name[0].isascii() and unicodedata.normalize("NFKC", name[0]) in tuple("=+-@")
    return "'" * wide + _FORMULA.sub(r"\1'", name)
