"""A service to measure, and tables at it whose moves are worked out beforehand."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import msgspec

from benchmarks.speed.wire import Connection
from events.connection import connect
from events.decider import plain
from games.protocol import Play
from service.processes.data_folder import holder_of
from service.processes.temporary import temporary_service
from stores.stores import Stores

TABLES = 25
SEATS = 4
GAME = "bambam"


@dataclass(frozen=True)
class Stage:
    url: str
    redis_url: str
    stores: Stores


@contextmanager
def stage(**settings: object) -> Iterator[Stage]:
    """`sobremesa serve` as it comes, so with `appendfsync always`, but with no rate limits."""
    with (
        tempfile.TemporaryDirectory() as folder,
        temporary_service(data_dir=folder, **{"rate_limits": "off"} | settings) as url,
    ):
        holder = holder_of(Path(folder))
        assert holder and holder.redis_url
        yield Stage(url, holder.redis_url, Stores(connect(holder.redis_url)))


async def sign_up(url: str, count: int = SEATS) -> list[Connection]:
    """Each has a connection of their own, so a table's moves reach different API processes."""
    players = [await Connection.to(url) for _ in range(count)]
    for player in players:
        player.token = (await player.json("POST", "/v1/players", {"name": "Load"}))["token"]
    return players


async def open_table(players: list[Connection], game: str = GAME) -> str:
    """The path of a table at which they all sit, in their order."""
    seats = ["me"] + ["open"] * (len(players) - 1)
    table = await players[0].json("POST", "/v1/tables", {"game": game, "seats": seats})
    path = f"/v1/tables/{table['id']}"
    for player in players[1:]:
        await player.ask("POST", f"{path}/seats", {})
    return path


def script(stage: Stage, path: str, rng: Random) -> list[tuple[int, bytes]]:
    """Each seat and body of a random game at a new table, found by reading its seed from Redis."""
    table = stage.stores.tables.load(path.rpartition("/")[2]).state.copy()
    moves: list[tuple[int, bytes]] = []
    while ask := table.game.asked(table.state):
        action, step = rng.choice(table.game.legal_actions(table.state)), len(moves) + 1
        table.game.decide(Play(table.state, table.chance(step)), action)
        moves.append(
            (ask.seat, msgspec.json.encode({"prompt": str(step), "action": plain(action)}))
        )
    return moves
