"""Check a table's record."""

from collections import deque
from typing import Any

import msgspec

from events.entries import Entry
from events.moments import Moment
from games.registry import UnknownGame, find_game
from hosting.records.faults import Unreadable, Unsound
from hosting.records.format import table_record
from hosting.records.logs import checked_log, names_in, require_summary
from hosting.tables.commands import Command, OpenTable, ScoreGame
from hosting.tables.decider import TableDecider, command_of
from hosting.tables.placing import PLACING_VERSION
from hosting.tables.state import Table


def check_table(record: Any) -> Moment[Table]:
    """The table at its end. The record is plain JSON data, or `msgspec.Raw`.

    Raises `Unsound`, or `Unreadable` if the rules that it pins are not installed.
    """
    if isinstance(record, msgspec.Raw):
        try:
            record = msgspec.json.decode(record)
        except ValueError as error:
            raise Unreadable(f"it is not valid JSON: {error}") from error
    if not isinstance(record, dict):
        raise Unsound(TableDecider.kind, 1, "a table's record is a JSON object")
    last = deque(checked_log(TableDecider(), vetted_command, record), maxlen=1).pop()
    table = last.state
    stream = f"{TableDecider.kind}:{table.id}"
    if not table.is_over:
        raise Unsound(stream, table.version + 1, "it is missing: the log stops before the end")
    expected = table_record(table, (), names_in(record))
    require_summary(record, expected, stream, table.version, "entries")
    return last


def vetted_command(entry: Entry) -> Command:
    command = command_of(entry)
    if isinstance(command, OpenTable):
        try:
            find_game(command.setup.game, command.setup.rules_version)
        except UnknownGame as error:
            raise Unreadable(str(error)) from error
    if isinstance(command, ScoreGame) and command.placing not in range(1, PLACING_VERSION + 1):
        raise Unreadable(f"this release lacks version {command.placing} of the rule of placing")
    return command
