"""A tournament is rendered once for each version and language, however many watch it."""

import threading
import time
from dataclasses import dataclass, field
from typing import Any

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from events.moments import Moment
from hosting.players.decider import Player
from hosting.tournaments.state import Entrant, Tournament
from languages import Language, current_language
from projections.tournament_views import TournamentView, entrant_view, invite_for, tournament_view
from stores.stores import Stores

TOURNAMENTS_KEPT = 64


@dataclass
class _Rendering:
    lock: threading.Lock = field(default_factory=threading.Lock)
    view: TournamentView | None = None
    """A stranger's, with its two long lists as JSON already."""
    entrants: dict[str, Entrant] = field(default_factory=dict)
    """By player."""
    players: dict[str, Player] = field(default_factory=dict)
    players_read_at: float = 0
    player_changes: int = 0


class TournamentRenderings:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._kept: LRUCache[tuple[str, Language], _Rendering] = LRUCache(TOURNAMENTS_KEPT)
        self._lock = threading.Lock()

    def view(self, moment: Moment[Tournament], caller: str | None) -> TournamentView:
        """The caller's view, which is good only for encoding."""
        with self._lock:
            rendering = self._kept.setdefault((moment.id, current_language()), _Rendering())
        with rendering.lock:
            shared = self._up_to_date(rendering, moment)
            own = rendering.entrants.get(caller or "")
            you = entrant_view(own, rendering.players.get) if own else None
        return replace(shared, you=you, invite=invite_for(moment, caller))

    def _up_to_date(self, rendering: _Rendering, moment: Moment[Tournament]) -> TournamentView:
        """Names change with no new version, so they are looked up again when any may have."""
        view, at, changes = rendering.view, time.monotonic(), self._stores.players.changes
        if view and view.receipt != moment.entry.hash:
            view = None
        is_recent = at - rendering.players_read_at < self._stores.player_max_age
        if view and is_recent and changes == rendering.player_changes:
            return view
        entrants = {one.player: one for one in moment.state.entrants.values()}
        players = self._stores.players_among(list(entrants))
        if view is None or players != rendering.players:
            view = tournament_view(moment, None, players.get)
            view = replace(view, rounds=_encoded(view.rounds), standings=_encoded(view.standings))
        rendering.view, rendering.entrants, rendering.players = view, entrants, players
        rendering.players_read_at, rendering.player_changes = at, changes
        return view


def _encoded(rows: object) -> Any:
    return msgspec.Raw(msgspec.json.encode(rows))
