"""The judge's report as lines of text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rich.cells import cell_len

from review.report import Report
from review.tables import TableReview
from review.totals import PlayerTotals
from review.turning_points import TurningPoint
from service.cli.terminal import counted

_CAUTION = (
    "This is evidence, not a verdict. Costs are a bot's estimates from what the seat could see,",
    "and honest players make costly moves too. Some pair always comes first. Names are unchecked.",
)


def report_lines(report: Report, top: int) -> Iterator[str]:
    names, is_one = _distinct_names(report.players), len(report.tables) == 1
    yield _heading(report)
    yield from _CAUTION
    yield from ("", "Time")
    yield from _times(report, names)
    if is_one:
        yield from _lapses(report.tables[0], names)
    yield from ("", "Between the seats")
    yield from _pairs(report, names, len(report.pairs) if is_one else top)
    yield from ("", "The decisions that cost most, in wins")
    yield from _decisions(report.tables, names, top)
    if not is_one:
        yield from ("", "Favours that run one way: costly decisions by which the other gained")
        yield from _one_way(report, names, top)


def _distinct_names(players: Sequence[PlayerTotals]) -> dict[str, str]:
    uses = Counter(player.name for player in players)
    return {p.who: p.name if uses[p.name] == 1 else f"{p.name} ({p.who})" for p in players}


def _heading(report: Report) -> str:
    match report.tables:
        case [table]:
            return f"Table {table.id}, {table.game}, {table.ending.replace('_', ' ')}."
        case tables:
            endings = Counter(table.ending.replace("_", " ") for table in tables)
            ended = ", ".join(f"{count:,} {ending}" for ending, count in sorted(endings.items()))
            return f"{counted({'game': len(tables), 'player': len(report.players)})}: {ended}."


def _times(report: Report, names: Mapping[str, str]) -> Iterator[str]:
    only = report.tables[0] if len(report.tables) == 1 else None
    places = {seat.who: seat.rank or "-" for seat in only.seats} if only else {}
    head = "decisions", "median", "longest", "in all", "timeouts", "away", "resigned", "forfeits"
    rows = [
        (
            *(names[player.who], places.get(player.who, player.games), player.decisions),
            *(_span(player.median_ms), _span(player.longest_ms), _span(player.thinking_ms or None)),
            player.timeouts,
            f"{player.absences}, {_span(player.away_ms)}" if player.absences else 0,
            *(player.resignations, player.forfeits),
        )
        for player in report.players
    ]
    return _columns(("player", "place" if only else "games", *head), rows)


def _lapses(table: TableReview, names: Mapping[str, str]) -> Iterator[str]:
    """Where to look in the replay."""
    for seat in table.seats:
        conduct, notes = seat.conduct, []
        if conduct.thoughts:
            longest = max(conduct.thoughts, key=lambda thought: thought.ms)
            notes.append(f"thought longest before version {longest.version}")
        if conduct.timeouts:
            notes.append(f"timed out at {', '.join(map(str, conduct.timeouts))}")
        notes += (f"{one.cause} from {one.since} to {one.until}" for one in conduct.absences)
        if notes:
            yield f"  {names[seat.who]}: {'; '.join(notes)}."


def _pairs(report: Report, names: Mapping[str, str], top: int) -> Iterator[str]:
    for pair in report.pairs[:top]:
        counts = ", ".join(f"{kind.replace('_', ' ')} {n:,}" for kind, n in pair.counts.items())
        yield f"  {names[pair.who]} to {names[pair.other]}: {counts}"
    yield from _rest(len(report.pairs), top)


def _decisions(tables: Sequence[TableReview], names: Mapping[str, str], top: int) -> Iterator[str]:
    found = [(table, point) for table in tables for point in table.costly_decisions]
    for table, point in sorted(found, key=lambda pair: -pair[1].cost)[:top]:
        where = f"table {table.id}, " if len(tables) > 1 else ""
        yield from _decision(point, where, [names[seat.who] for seat in table.seats])
    yield from _rest(len(found), top)
    if missed := sum(table.unestimated for table in tables):
        yield f"  Not estimated: {counted({'decision': missed})}. The bot needs a game's tactics."


def _decision(point: TurningPoint, where: str, names: Sequence[str]) -> Iterator[str]:
    gains = [f"{names[one.seat]} {one.gain:.2f}" for one in point.gains if round(one.gain, 2)]
    who = f"{names[point.seat]}, {where}version {point.version}"
    yield f"  {point.cost:.2f} +/- {point.error:.2f}  {who}: {point.played}"
    yield f"{'':17}The bot prefers: {point.better}"
    yield f"{'':17}Gained: {', '.join(gains) or 'nobody much'}"


def _one_way(report: Report, names: Mapping[str, str], top: int) -> Iterator[str]:
    rows = [
        (
            f"{names[pair.giver]} to {names[pair.receiver]}",
            *(len(pair.tables), pair.given, pair.returned, pair.usual, pair.excess),
            f"{pair.gained:.2f}",
        )
        for pair in report.one_way[:top]
    ]
    if rows:
        head = "pair", "games", "given", "returned", "usual", "excess", "wins gained"
        yield from _columns(head, rows)
    yield from _rest(len(report.one_way), top)


def _rest(count: int, top: int) -> Iterator[str]:
    if not count:
        yield "  None found."
    elif count > top:
        yield f"  And {count - top:,} more, which --top shows."


def _columns(head: Sequence[str], rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """The first column is set to the left, and the others to the right."""
    lines = [[str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        yield "  ".join(["", line[0] + gaps[0], *map(str.__add__, gaps[1:], line[1:])])


def _span(ms: int | None) -> str:
    if ms is None:
        return "-"
    for unit, size in ("d", 86_400_000), ("h", 3_600_000), ("min", 60_000):
        if ms >= 2 * size:
            return f"{ms / size:.1f} {unit}"
    return f"{ms / 1000:.1f} s"
