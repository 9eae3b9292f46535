"""What a worker's steps have to work with."""

from dataclasses import dataclass

from projections.stores import Stores


@dataclass(frozen=True)
class Bench:
    stores: Stores
    search_seconds: float
