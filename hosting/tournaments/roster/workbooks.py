"""The text in the visible sheets of an .xlsx or .ods workbook.

python-calamine builds a sheet as a full grid, so that one far-off cell in a file of 5 kB can ask
for gigabytes and end the process. This reader keeps to limits, and needs nothing but the text.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster.sheets import (
    MAX_COLUMNS,
    MAX_ROSTER_BYTES,
    MAX_ROSTER_LINES,
    Row,
    Sheet,
    column_number,
)
from languages import N_, _, number

MAX_UNPACKED_BYTES = 16_000_000
MAX_TAGS = 500_000
MAX_CELLS = 500_000
MAX_SHEETS = 100

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_COLUMN = re.compile("[A-Z]{1,3}")
_ESCAPED_SPACE = re.compile("_x000[9AD]_")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OverflowError),
    *(ElementTree.ParseError, LookupError, ValueError),
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        book = _Workbook(zipfile.ZipFile(io.BytesIO(data)))
        sheets = _ods_sheets(book) if "content.xml" in book.parts else _xlsx_sheets(book)
        return [sheet for sheet in sheets if sheet.rows]
    except _DAMAGE as error:
        raise BadRoster(
            _(
                "this workbook is damaged, has a password or is of another kind, such as .xls; "
                "save it as .xlsx, .ods or CSV"
            )
        ) from error


class _Workbook:
    """Unpacks parts and builds rows, and counts both against the limits."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.parts = archive, set(archive.namelist())
        self.unpacked = self.tags = self.cells = self.text = self.sheets = 0

    def xml(self, part: str) -> Element:
        # Other methods are not unpacked a piece at a time, and no spreadsheet uses them.
        if self.archive.getinfo(part).compress_type > zipfile.ZIP_DEFLATED:
            raise ValueError(part)
        with self.archive.open(part) as file:
            data = file.read(MAX_UNPACKED_BYTES - self.unpacked + 1)
        self.unpacked += len(data)
        self.tags += data.count(b"<")
        _require(self.unpacked, MAX_UNPACKED_BYTES, N_("{most} bytes when unpacked"))
        _require(self.tags, MAX_TAGS, N_("{most} XML tags"))
        # A document type could declare entities that grow past the limits.
        if b"<!DOCTYPE" in data or b"\0" in data:
            raise ValueError(part)
        return ElementTree.fromstring(data.decode("utf-8-sig"))

    def row(self, number: int, texts: dict[int, str]) -> Row:
        width = max(texts) + 1
        self.cells += width
        for text in texts.values():
            self.text += len(text.encode())
            _require(self.text, MAX_ROSTER_BYTES, N_("{most} bytes of text"))
        _require(width, MAX_COLUMNS, N_("{most} columns"))
        _require(number, MAX_ROSTER_LINES, N_("{most} rows"))
        _require(self.cells, MAX_CELLS, N_("{most} cells"))
        return Row(number, [texts.get(column, "") for column in range(width)])

    def sheet(self, name: str, rows: Iterator[Row]) -> Sheet:
        self.sheets += 1
        _require(self.sheets, MAX_SHEETS, N_("{most} sheets"))
        sheet = Sheet([], name)
        for row in rows:
            sheet.rows.append(row)
            _require(len(sheet.rows), MAX_ROSTER_LINES, N_("{most} rows"))
        return sheet


def _require(count: int, most: int, amount: str) -> None:
    if count > most:
        raise BadRoster(
            _(
                "the workbook has more than {limit}; copy the names to a new one, or to CSV",
                limit=_(amount, most=number(most)),
            )
        )


def _xlsx_sheets(book: _Workbook) -> Iterator[Sheet]:
    parts, strings = {}, []
    for link in book.xml("xl/_rels/workbook.xml.rels"):
        part = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
        parts[link.attrib["Id"]] = part
        if link.attrib["Type"].endswith("/sharedStrings"):
            strings = [_xlsx_text(item) for item in book.xml(part)]
    for sheet in book.xml("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            (link_id,) = (value for key, value in sheet.items() if key.endswith("}id"))
            rows = _xlsx_rows(book, book.xml(parts[link_id]), strings)
            yield book.sheet(sheet.attrib["name"], rows)


def _xlsx_rows(book: _Workbook, sheet: Element, strings: list[str]) -> Iterator[Row]:
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column, texts = int(row.get("r", number + 1)), -1, {}
        for cell in row:
            letters = _COLUMN.match(cell.get("r", ""))
            column = column_number(letters[0]) if letters else column + 1
            for value in cell:
                if value.tag.endswith("}is"):
                    texts[column] = _xlsx_text(value)
                elif value.tag.endswith("}v") and value.text:
                    texts[column] = strings[int(value.text)] if cell.get("t") == "s" else value.text
        if filled := {column: text for column, text in texts.items() if text}:
            yield book.row(number, filled)


def _xlsx_text(item: Element) -> str:
    """Its runs of text, without the phonetic hints."""
    runs = (run for part in item if not part.tag.endswith("}rPh") for run in part.iter())
    text = "".join(run.text or "" for run in runs if run.tag.endswith("}t"))
    return _ESCAPED_SPACE.sub(" ", text).strip()


def _ods_sheets(book: _Workbook) -> Iterator[Sheet]:
    content = book.xml("content.xml")
    hidden = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in content.iterfind(f"{{*}}body/{{*}}spreadsheet/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield book.sheet(table.get(f"{_TABLE}name", ""), _ods_rows(book, table))


def _ods_rows(book: _Workbook, table: Element) -> Iterator[Row]:
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        column, texts = 0, dict[int, str]()
        for cell in row:
            repeats = _repeats(cell, "columns")
            if text := "\n".join(_ods_text(p) for p in cell if p.tag == f"{_TEXT}p").strip():
                _require(column + repeats, MAX_COLUMNS, N_("{most} columns"))
                texts |= dict.fromkeys(range(column, column + repeats), text)
            column += repeats
        after = number + _repeats(row, "rows")
        if texts:
            yield from (book.row(one, texts) for one in range(number, after))
        number = after


def _repeats(element: Element, way: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{way}-repeated", 1)))


def _ods_text(element: Element) -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " "
    if not element.tag.startswith(_TEXT):
        return ""
    return (element.text or "") + "".join(_ods_text(part) + (part.tail or "") for part in element)
