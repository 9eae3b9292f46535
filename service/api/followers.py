"""What a caller is sent of a table, a tournament or their notices, over any transport."""

import re
import threading
import time
from collections import deque
from itertools import islice

import msgspec
from marshmallow import fields, validate

from events.moments import Moment
from hosting.tables.state import Table
from hosting.tournaments.state import Tournament
from languages import N_, _
from projections.table_views import sight_of
from service.api.play import require_look
from service.api.table_forms import LookQuery
from service.following.follower import Follower, Update
from service.following.owner import LogOwner
from service.http.calls import Call
from service.http.inputs import about
from service.http.problems import Unavailable
from stores.keys import inbox_key

NOTICE_ID = re.compile(r"^[0-9]{1,15}-[0-9]{1,9}\Z")
CATCH_UP = 32
"""How many versions a follower who is behind reads from the log at a time."""
STREAM_BYTES_A_SECOND = 100_000
"""A large field changes many times a second, and each of its entrants may be watching."""


class TableFollower(Follower):
    """Every version after `after`, in order. What may be seen is decided afresh for each."""

    owner: LogOwner[Table]

    def __init__(
        self, call: Call, id: str, query: LookQuery, after: int, prompts_only: bool = False
    ) -> None:
        tables, newest = call.stores.tables, call.stores.tables.load(id)
        require_look(call, query, newest.state)
        super().__init__(tables.stream(id), (tables, newest), call.require_valid_caller)
        self.first_version = newest.version
        self.is_finished = newest.state.is_over and after == newest.version
        self._call, self._query, self._prompts_only = call, query, prompts_only
        self._viewer, self._renderings = query.viewer, call.services.table_renderings
        # A client is ahead when a restore or a failover has lost what it last had.
        self._next = after + 1 if after <= newest.version else newest.version
        self._last = newest if after == newest.version else None
        self._unsent: list[Moment[Table]] = []
        """Read from the log, the newest first."""

    @property
    def ready_in_memory(self) -> int | None:
        recent = self.owner.recent
        place = self._next - recent[0].entry.version
        # With none to take it is still asked once, and so learns if it must end.
        return None if place < 0 else max(1, len(recent) - place)

    def _take(self) -> Update | None:
        recent = self.owner.recent
        newest = recent[-1]
        if self._last is newest or (moment := self._next_moment(recent)) is None:
            return None
        if self._last and moment.follows != self._last.entry.hash:
            raise _lost()
        require_look(self._call, self._query, newest.state)
        table, rendering = moment.state, self._renderings.of(moment)
        sight = sight_of(table, self._call.player, self._viewer)
        is_over = table.is_over
        with_table = not self._prompts_only or is_over or rendering.views.waits_for(sight.viewer)
        self._last, self._next = moment, self._next + 1
        self.is_finished = is_over and moment.version >= newest.version
        return rendering.update(sight, with_table)

    def _next_moment(self, recent: tuple[Moment[Table], ...]) -> Moment[Table] | None:
        place = self._next - recent[0].version
        if place < 0 and not self._unsent:
            moments = self._call.stores.tables.history_from(recent[0].id, self._next, self._last)
            self._unsent = list(islice(moments, min(-place, CATCH_UP)))[::-1]
            if not self._unsent:
                raise _lost()
        if self._unsent:
            return self._unsent.pop()
        if place < len(recent):
            return recent[place]
        if self._last is None or self._last.entry.hash != recent[-1].entry.hash:
            raise _lost()
        self._last = recent[-1]
        return None


def _lost() -> Unavailable:
    return Unavailable(_("the log has lost this table's last moves; follow it again"))


class TournamentFollower(Follower):
    """The whole tournament at its newest, with a rest after each message for that one's size."""

    owner: LogOwner[Tournament]

    def __init__(self, call: Call, id: str, after: str) -> None:
        tournaments, newest = call.stores.tournaments, call.stores.tournaments.load(id)
        super().__init__(tournaments.stream(id), (tournaments, newest), call.require_valid_caller)
        self.first_version = newest.version
        self._call, self._sent = call, after
        self._rested_at = self._timer_at = 0.0

    def _take(self) -> Update | None:
        moment, at = self.owner.recent[-1], time.monotonic()
        if self._sent == str(moment.version):
            return None
        if at < self._rested_at:
            if self._timer_at < self._rested_at:
                self._timer_at = self._rested_at
                threading.Thread(target=self._wake_when_rested, daemon=True).start()
            return None
        view = self._call.services.tournament_renderings.view(moment, self._call.player)
        self._sent, data = str(moment.version), msgspec.json.encode(view)
        self._rested_at = at + len(data) / STREAM_BYTES_A_SECOND
        return Update(self._sent, data)

    def _wake_when_rested(self) -> None:
        rested_at = self._rested_at
        while (left := rested_at - time.monotonic()) > 0:
            time.sleep(left)
        self.wake()


def notice_id_field(description: str) -> fields.String:
    shape = validate.Regexp(NOTICE_ID, error=N_("Not a message's id."))
    return fields.String(validate=shape, metadata=about(description))


class NoticeFollower(Follower):
    """The caller's notices after the one with this id, or with None, from now on."""

    def __init__(self, call: Call, after: str | None) -> None:
        super().__init__(inbox_key(call.me), None, call.require_valid_caller)
        self._inbox, self._me = call.stores.inbox, call.me
        self.after = after or self._inbox.newest(call.me)
        self._unsent: deque[tuple[str, bytes]] = deque()

    def _take(self) -> Update | None:
        if not self._unsent:
            self._unsent.extend(self._inbox.after(self._me, self.after))
        if not self._unsent:
            return None
        self.after, data = self._unsent.popleft()
        return Update(self.after, data)
