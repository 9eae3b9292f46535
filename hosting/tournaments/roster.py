"""The names in a roster, however a spreadsheet saved it. What is ambiguous is refused."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from hosting.names import InvalidName, clean_name
from hosting.tournaments.refusals import BadRoster

MAX_ROSTER_BYTES = 2_000_000
MAX_ROSTER_LINES = 20_000

_SEPARATORS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\r|\n|$)', re.IGNORECASE)
_LINE_END = re.compile(r"\r\n|\r|\n")
_ANY_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
# What a spreadsheet's autocorrection makes of quotes and hyphens.
_AS_TYPED = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class RosterRow(NamedTuple):
    number: int
    name: str


class _Row(NamedTuple):
    number: int
    cells: list[str]


def read_roster(data: bytes) -> list[RosterRow]:
    """The `name` column, in order. Rows are numbered as the lines of the file."""
    if len(data) > MAX_ROSTER_BYTES:
        raise BadRoster(f"the roster is larger than {MAX_ROSTER_BYTES:,} bytes")
    text = _decoded(data).rstrip("\x1a")
    if len(_LINE_END.findall(text)) > MAX_ROSTER_LINES:
        raise BadRoster(f"the roster has more than {MAX_ROSTER_LINES:,} lines")
    separator, header = _header(text)
    found: dict[str, RosterRow] = {}
    for row in _rows_below(text, separator, header):
        entry = RosterRow(row.number, _name(row, header, separator))
        first = found.setdefault(name_key(entry.name), entry)
        if first is not entry:
            raise BadRoster(
                f"row {row.number}: {entry.name!r} is also in row {first.number}; "
                "remove one, or tell two people apart by their names"
            )
    if not found:
        raise BadRoster(f"row {header.number}: there are no names below this header")
    return list(found.values())


def name_key(name: str) -> str:
    """What is equal in two spellings of one name."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold().translate(_AS_TYPED)


def _decoded(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise BadRoster("this is a workbook, not text; save its sheet as CSV")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _decoded_as(data.removeprefix(mark), encoding).replace("\ufeff", "")
    for encoding in ("utf-16-le", "utf-16-be"):
        if b"\0" in data and "name" in data.decode(encoding, "replace").lower():
            return _decoded_as(data, encoding)
    # One line of real UTF-8 shows that the file is not Windows-1252, whatever the others are.
    if any(not line.isascii() and _is_utf8(line) for line in data.splitlines()):
        return _decoded_as(data, "utf-8").replace("\ufeff", "")
    return _decoded_as(data, "windows-1252")


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode() == line


def _decoded_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        number = len(_LINE_END.split(data[: error.start].decode(encoding)))
        raise BadRoster(
            f"row {number}: this is not {encoding.upper()} text like the rest; "
            "save the file again as CSV in UTF-8"
        ) from error


def _header(text: str) -> tuple[str, _Row]:
    """The first row with a `name` cell, and the separator that splits it."""
    declared = _SEP_LINE.match(text)
    if declared and declared[1] not in _SEPARATORS + "|":
        raise BadRoster("row 1: sep= must name a comma, a semicolon, a tab or a bar")
    found = []
    for separator in declared[1] if declared else _SEPARATORS:
        headers = (row for row in _rows(text, separator) if "name" in _labels(row))
        if header := next(headers, None):
            found.append((separator, header))
    if not found:
        raise BadRoster('no row has a column headed "name"; put that header above the names')
    separator, header = min(found, key=lambda one: (one[1].number, -len(one[1].cells)))
    if _labels(header).count("name") > 1:
        raise BadRoster(f'row {header.number}: two columns are headed "name"; rename one')
    return separator, header


def _rows(text: str, separator: str, header: _Row | None = None) -> Iterator[_Row]:
    """The rows that hold anything. Broken quoting is an error only below a known header."""
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=header is not None and len(header.cells) > 1,
        strict=True,
    )
    while True:
        number = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if header and number > header.number:
                raise BadRoster(
                    f"row {number}: a quote is stray or never closed, or a cell is too long; "
                    'write a quote inside a quoted cell as ""'
                ) from error
            continue
        if any(cell.strip(_SEPARATORS + "`").strip() for cell in cells):
            yield _Row(number, cells)


def _rows_below(text: str, separator: str, header: _Row) -> list[_Row]:
    """A header may be repeated. A different one shows that the first may be just a title."""
    rows = []
    for row in _rows(text, separator, header):
        if row.number > header.number and _labels(row) != _labels(header):
            parts = (part for cell in row.cells for part in _ANY_SEPARATOR.split(cell))
            if "name" in _labels(_Row(row.number, list(parts))):
                raise BadRoster(
                    f"row {row.number}: this is a second header, unlike row {header.number}; "
                    'leave only one row with a "name" cell'
                )
            rows.append(row)
    return rows


def _labels(row: _Row) -> list[str]:
    return [name_key(cell).strip('"') for cell in row.cells]


def _name(row: _Row, header: _Row, separator: str) -> str:
    cells, width, column = row.cells, len(header.cells), _labels(header).index("name")
    # A list of one column has no separator, so "García, Ana" may come without quotes.
    if width == 1 and all(cell.startswith(" ") for cell in cells[1:]):
        cells = [separator.join(cells)]
    if any(cell.strip() for cell in cells[width:]):
        raise BadRoster(
            f"row {row.number}: it has {len(cells)} cells but the header has {width}; "
            f"put quotes around a cell that holds {separator!r}"
        )
    if len(cells) == 1 < width and any(other in cells[0] for other in _SEPARATORS):
        raise BadRoster(f"row {row.number}: it is not split by {separator!r} as the header is")
    name = " ".join(cells[column].rstrip("\0").split()) if column < len(cells) else ""
    if not name:
        raise BadRoster(f"row {row.number}: the name is empty; fill it in or remove the row")
    if name_key(name).rstrip(":") in ("total", "totals", "grand total"):
        raise BadRoster(f"row {row.number}: {name!r} looks like a sum, not a person; remove it")
    if len(cells[column].strip().splitlines()) > 1:
        raise BadRoster(f"row {row.number}: the name runs over several lines; check its quotes")
    try:
        return clean_name(name)
    except InvalidName as error:
        raise BadRoster(f"row {row.number}: {error}") from error
