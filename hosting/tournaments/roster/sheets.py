"""A roster as rows of text, whatever kind of file held them."""

from typing import NamedTuple

MAX_ROSTER_BYTES = 2_000_000
MAX_ROSTER_LINES = 20_000
MAX_COLUMNS = 1_000


class Row(NamedTuple):
    number: int
    cells: list[str]
    line: str = ""
    """As it stands in a text file."""

    def cell(self, column: int) -> str:
        return self.cells[column].rstrip("\0").strip() if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


class Sheet(NamedTuple):
    """A workbook's sheet, or a text file as one separator splits it. It has no blank rows."""

    rows: list[Row]
    name: str = ""
    separator: str = ""
    broken: tuple[int, ...] = ()
    """The lines that could not be split. Above the header they do no harm."""


def column_letters(column: int) -> str:
    """A, B, ..., Z, AA, as a spreadsheet counts from column 0."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    return sum((ord(one) - ord("A") + 1) * 26**at for at, one in enumerate(letters[::-1])) - 1
