"""The standings as a spreadsheet."""

from collections.abc import Iterable, Mapping

from hosting.spreadsheets import spreadsheet
from hosting.tournaments.standings import Standing

_FIGURES = tuple(field for field in Standing.__struct_fields__ if field != "rank")


def standings_csv(
    standings: Iterable[Standing], names: Mapping[str, str], separator: str = ","
) -> bytes:
    """`names` is by entrant."""
    rows = (
        (row.rank, names[row.entrant], *(getattr(row, field) for field in _FIGURES))
        for row in standings
    )
    return spreadsheet([("rank", "name", *_FIGURES), *rows], separator)
