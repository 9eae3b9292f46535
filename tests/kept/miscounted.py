"""A store with each kind of game that the first release counted wrongly. That release wrote it."""

import gzip
import json

from projections.keys import GENERATIONS, LIVE
from projections.restore import restore

from tests.kept.shelf import FIRST
from tests.rig.api import Api


class Miscounted:
    CORRECTED = {  # noqa: RUF012
        "Eva": (1, 1, 1138),  # She beat Flo at a private table.
        "Ana": (1, 1, 1138),  # Bo was away, and his stand-in outscored her.
        "Bo": (0, 1, 927),
        "Flo": (0, 1, 927),
        "Ida": (0, 1, 927),  # She lost to a player who was then erased.
        "Gus": (0, 0, 1000),  # Hal resigned to him before any move.
        "Hal": (0, 0, 1000),
        "Cy": (0, 0, 1000),  # Di's stand-in scored most, then a house bot, then Cy.
        "Di": (0, 0, 1000),
    }
    """Each one's wins, rated games and rating."""

    def __init__(self, local):
        self._local = local
        self.facts = json.loads(gzip.decompress((FIRST / "miscounted.facts.gz").read_bytes()))
        self.players = {
            name: Api(local.api.http, *known) for name, known in self.facts["players"].items()
        }
        with (FIRST / "miscounted.backup").open("rb") as file:
            assert restore(local.stores, file).damaged == []

    def with_its_read_model(self):
        """As an upgrade finds it."""
        redis = self._local.stores.redis
        redis.delete(LIVE, *redis.scan_iter(f"{GENERATIONS}*"))
        for key, value in self.facts["read_model"].items():
            match value:
                case dict():
                    redis.hset(key, mapping=value)
                case list():
                    redis.zadd(key, dict.fromkeys(value, 0))
                case _:
                    redis.set(key, value)
        return self

    def figures(self):
        rows = self._local.api.items("/v1/scoreboards/tapas")
        return {row["name"]: (row["wins"], row["rated_games"], row["rating"]) for row in rows}
