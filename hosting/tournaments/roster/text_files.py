"""A roster that was saved as text: its encoding, and each way to split it into cells."""

import codecs
import csv
import io
import re

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster.sheets import MAX_COLUMNS, MAX_ROSTER_LINES, Row, Sheet
from languages import _, number

SEPARATORS = ",;\t|"

_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\r|\n|$)', re.IGNORECASE)
_LINE_END = re.compile(r"\r\n|\r|\n")
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Windows saves in its language's code page, which only the header's own words give away.
_CODE_PAGES = {
    "windows-1250": ("imię", "nazwisko", "jméno", "příjmení", "priezvisko", "név", "prezime"),
    "windows-1251": ("имя", "фамилия", "фио", "прізвище"),
    "windows-1253": ("όνομα", "επώνυμο"),
}


def text_sheets(data: bytes) -> list[Sheet]:
    """The file as each of its separators would split it."""
    text = _decoded(data).rstrip("\x1a")
    if len(_LINE_END.findall(text)) > MAX_ROSTER_LINES:
        raise BadRoster(_("the roster has more than {most} lines", most=number(MAX_ROSTER_LINES)))
    if declared := _SEP_LINE.match(text):
        if declared[1] not in SEPARATORS:
            raise BadRoster(_("row 1: sep= must name a comma, a semicolon, a tab or a bar"))
        return [_split(text[declared.end() :], declared[1])]
    return [_split(text, one) for one in SEPARATORS if one == "," or one in text]


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _decoded_as(data.removeprefix(mark), encoding).replace("\ufeff", "")
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        # In a script such as Cyrillic, only the header has zeros for its high bytes.
        is_headed = b"\0" in data and "name" in data.decode(encoding, "replace").lower()
        if is_headed or 2 * high_bytes.count(0) > len(high_bytes):
            return _decoded_as(data, encoding)
    # One line of real UTF-8 shows that the file is not Windows-1252, whatever the others are.
    if data.isascii() or any(not line.isascii() and _is_utf8(line) for line in data.splitlines()):
        return _decoded_as(data, "utf-8").replace("\ufeff", "")
    for encoding, headings in _CODE_PAGES.items():
        words = re.findall(r"\w+", data[:1000].decode(encoding, "replace").lower())
        if any(word in headings for word in words):
            return _decoded_as(data, encoding)
    return _decoded_as(data, "windows-1252")


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode() == line


def _decoded_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        number = len(_LINE_END.split(data[: error.start].decode(encoding)))
        raise BadRoster(
            _(
                "row {row}: this is not {encoding} text like the rest; save the file again as CSV "
                "in UTF-8",
                row=number,
                encoding=encoding.upper(),
            )
        ) from error


def _split(text: str, separator: str) -> Sheet:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows, broken = [], []
    while (row := reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            broken.append(row)
            continue
        line = lines[row - 1].strip()
        if "".join(cells[MAX_COLUMNS:]):
            raise BadRoster(
                _(
                    "row {row}: it has more than {most} columns",
                    row=row,
                    most=number(MAX_COLUMNS),
                )
            )
        if "".join(cells).strip(SEPARATORS + "\0").strip() and not line.startswith("```"):
            rows.append(Row(row, cells[:MAX_COLUMNS], line))
    return Sheet(rows, separator=separator, broken=tuple(broken))
