"""What the commands that read many things show: a progress bar, counts and strangers' text."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

_SPOKEN = {"webhooks": "webhook list", "operator_keys": "operator key list"}
"""Kinds of stream whose names do not read as a count of one."""


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. The bar shows only on a terminal."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda: None
        return
    # Imported here, so that a script which runs a command does not wait for it.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    count = "{task.completed:,}" + (f" of {total:,}" if total else "")
    with Progress(
        *(label, BarColumn(), count, TimeRemainingColumn()),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


def say(line: str) -> None:
    """Print one line, in which nothing from a file can move the cursor or pass for another line."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
    encoding = sys.stdout.encoding or "utf-8"
    print(shown.encode(encoding, "backslashreplace").decode(encoding))


def counted(counts: Mapping[str, int]) -> str:
    """As in "1 table, 2,000 players"."""
    words = (
        f"{n:,} {_SPOKEN.get(thing, thing)}{'' if n == 1 else 's'}" for thing, n in counts.items()
    )
    return ", ".join(words) or "nothing"
