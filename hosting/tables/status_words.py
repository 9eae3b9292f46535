"""A table's status as a refusal says it. In English that is its id."""

from hosting.tables.state import Status
from languages import pgettext


def status_word(status: Status) -> str:
    words = {
        Status.OPEN: pgettext("the table is", "open"),
        Status.PLAYING: pgettext("the table is", "playing"),
        Status.FINISHED: pgettext("the table is", "finished"),
        Status.ABANDONED: pgettext("the table is", "abandoned"),
    }
    return words[status]
