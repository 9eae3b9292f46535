"""One function redacts, by what each field of an event declares."""

from typing import Annotated

import pytest

from games.secrecy import Onlooker, Public, SeenBy, UndeclaredSecrecy, known, redact
from games.shapes import Event


class Passed(Event, frozen=True):
    giver: Public[int]
    witnesses: Public[tuple[int, ...]]
    card: Annotated[str | None, SeenBy("giver", "witnesses")]
    next_card: Annotated[str | None, SeenBy()]


PASSED = Passed(0, (2, 3), "ham", "egg")


@pytest.mark.parametrize(
    ("viewer", "card", "next_card"),
    [
        (0, "ham", None),
        (1, None, None),
        (3, "ham", None),
        (Onlooker.SPECTATOR, None, None),
        (Onlooker.ALL_OPEN, "ham", "egg"),
    ],
)
def test_a_secret_field_is_seen_only_by_the_seats_that_it_names(viewer, card, next_card):
    assert redact(PASSED, viewer) == Passed(0, (2, 3), card, next_card)


def test_an_event_that_does_not_say_who_sees_a_field_is_an_error():
    class Drew(Event, frozen=True):
        card: str

    with pytest.raises(UndeclaredSecrecy, match=r"Drew\.card does not say who sees it"):
        redact(Drew("ham"), Onlooker.ALL_OPEN)


def test_a_redacted_field_cannot_be_applied():
    with pytest.raises(ValueError, match="redacted or damaged"):
        known(redact(PASSED, 1).card)
