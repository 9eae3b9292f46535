"""A tournament of 1,000 rows that nobody has claimed."""

from benchmarks.speed.wire import Connection

ENTRANTS = 1000


async def large_tournament(host: Connection, **terms: object) -> str:
    """Its path."""
    size = {"min": 2, "preferred": 2, "max": 2}
    plan = {"name": "Large", "game": "tapas", "rounds": 5, "table_size": size, **terms}
    path = f"/v1/tournaments/{(await host.json('POST', '/v1/tournaments', plan))['id']}"
    roster = "name\n" + "\n".join(f"Player {number}" for number in range(ENTRANTS))
    await host.ask("POST", f"{path}/roster", roster.encode())
    return path
