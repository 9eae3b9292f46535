"""Given, when, then for any decider, with no Redis and no real clock.

    opened = Scenario(decider).given(OpenTable(setup), by=ANA)
    opened.when(TakeSeat(), by=BO).then(PlayerSeated(1, BO, "", None))
    opened.when(TakeSeat(), by=ANA).then_nothing()
    opened.when(CancelTable(), by=BO).then_refused(NotCreator)

A scenario never changes, so tests may share one. `given` and `then` return the next.
"""

from dataclasses import dataclass, replace

import pytest

from events.decider import Decider, plain
from events.ids import derived_id
from events.moments import Moment, advance, propose

START = 1_800_000_000_000


@dataclass(frozen=True)
class Scenario:
    decider: Decider
    moment: Moment | None = None
    now: int = START
    entry: object = None
    """The newest entry of the log."""

    @property
    def state(self):
        return self.moment.state

    @property
    def due(self):
        return self.decider.due(self.state)

    def at(self, time):
        return replace(self, now=time)

    def after(self, milliseconds):
        return self.at(self.now + milliseconds)

    def given(self, command, by=None):
        """The scenario after a command that must be logged. With no `by`, the service sends it."""
        stream = derived_id(self.decider.kind, "scenario")
        terms = {"at": self.now, "by": by, "secret": bytes(32)}
        stored = propose(self.decider, stream, self.moment, command, **terms)
        if stored is None:
            raise NothingLogged(f"{command} logged nothing")
        moment = advance(self.decider, stream, self.moment, stored)
        return replace(self, moment=moment, entry=stored.entry)

    def when(self, command, by=None):
        return When(self, command, by)

    def compared_events(self):
        """The newest entry's events that `then` compares. A subclass may leave some out."""
        return self.entry.events


class NothingLogged(AssertionError):
    pass


@dataclass(frozen=True)
class When:
    scenario: Scenario
    command: object
    by: str | None

    def then(self, *events):
        """One entry is logged, with these events in this order."""
        after = self.scenario.given(self.command, self.by)
        logged, expected = after.compared_events(), plain(events)
        assert logged == expected, f"logged {logged}, not {expected}"
        return after

    def then_nothing(self):
        """The command is accepted as done already, and nothing is logged."""
        with pytest.raises(NothingLogged):
            self.scenario.given(self.command, self.by)

    def then_refused(self, refusal, match=None):
        with pytest.raises(refusal, match=match):
            self.scenario.given(self.command, self.by)
