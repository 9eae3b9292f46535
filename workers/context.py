"""What a worker's steps have to work with."""

from dataclasses import dataclass, field

from cachetools import LRUCache

from stores.stores import Stores


@dataclass(frozen=True)
class WorkerContext:
    stores: Stores
    search_seconds: float
    even_timing: bool = False
    """Whether a bot's answer is held back, in a thread, as `workers.bot_timing` says."""
    swept_at: LRUCache[str, int] = field(default_factory=lambda: LRUCache(1000), compare=False)
    """When this worker last looked at every table in play of each tournament."""
    rate_limits: bool = False
    """Whether a tournament that starts by itself is held to its host's limit of entrants."""
