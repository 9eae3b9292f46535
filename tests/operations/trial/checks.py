"""Hold what the clients were told against the logs. Each check yields what it finds wrong."""

import json
from collections import Counter

from hosting.records.faults import Unreadable, Unsound
from hosting.records.tables import check_table
from service.settings import Settings
from service.wiring import wire
from tests.rig.commands import run
from tests.rig.waiting import wait_until


def findings(traffic, deployment, *, failovers=False):
    """With `failovers`, a client may have read an entry that no replica had yet."""
    yield from traffic.failures
    stores = wire(Settings(redis_url=deployment.settings["redis_url"])).stores
    secrets = [player.token for player in traffic.players]
    for told in traffic.tables:
        reply = traffic.stranger.send("GET", f"/v1/tables/{told.id}/record")
        if reply.status_code != 200 or not told.result:
            yield f"table {told.id} is stuck or gone: {reply.text}"
            continue
        record = reply.json()
        secrets.append(record["seed"])
        faults = [*_record(told, record), *_moves(told, record["entries"])]
        faults += [] if failovers else _reads(told, record["entries"])
        yield from (f"table {told.id}: {fault}" for fault in faults)
    opened = {name for name in stores.log.streams() if name.startswith("table:")}
    if strays := opened - {f"table:{told.id}" for told in traffic.tables}:
        yield f"tables that nobody was told of: {sorted(strays)}"
    wait_until(lambda: stores.feed.oldest() is None, "the projections to catch up")
    yield from _read_model(traffic, deployment)
    yield from _processes(deployment, secrets)


def _record(told, record):
    try:
        check_table(record)
    except (Unsound, Unreadable) as fault:
        yield f"its record does not verify: {fault}"
    if record["result"] != told.result:
        yield "its result is not the one that its players were told"


def _moves(told, entries):
    answers = [entry for entry in entries if entry["action"]["type"] in ("move", "time_out")]
    logged = Counter(_named(e["action"]["prompt"], e["action"]["action"]) for e in answers)
    acknowledged = Counter(_named(move.prompt, move.action) for move in told.acknowledged)
    for move in acknowledged - logged:
        yield f"an acknowledged move is lost: {move}"
    sent = Counter(_named(e["action"]["prompt"], e["action"]["action"]) for e in answers if e["by"])
    for move in sent - acknowledged:
        yield f"a move was played twice, or played though it was refused: {move}"
    receipts = {(entry["version"], entry["hash"]) for entry in entries}
    for move in told.acknowledged:
        if move.version > len(entries) or (
            move.receipt and (move.version, move.receipt) not in receipts
        ):
            yield f"the receipt for version {move.version} is not in the log"


def _reads(told, entries):
    if told.refusals and not told.has_clock:
        yield f"legal moves were refused: {told.refusals}"
    if told.streamed not in (None, [(entry["version"], entry["hash"]) for entry in entries]):
        yield "its spectator missed a version, or saw one twice"


def _read_model(traffic, deployment):
    before = _lists(traffic)
    games = Counter((told.game, player) for told in traffic.tables for player in told.players)
    counted = Counter(
        {(game, row["player"]): row["games"] for game, _ in games for row in before[game]}
    )
    for game, player in (games - counted) | (counted - games):
        played, shown = games[game, player], counted[game, player]
        yield f"player {player} finished {played} games of {game}, and the scoreboard has {shown}"
    if len(before["finished"]) != len(traffic.tables) or before["playing"]:
        yield f"{len(before['finished'])} of {len(traffic.tables)} tables are listed as finished"
    rebuilt = run("rebuild", **deployment.settings)
    if rebuilt.returncode:
        yield f"the rebuild failed: {rebuilt.stderr}"
    after = _lists(traffic)
    yield from (
        f"a rebuild changed the list {name!r}" for name in after if after[name] != before[name]
    )


def _lists(traffic):
    items = traffic.stranger.items
    lists = {status: items("/v1/tables", status=status) for status in ("playing", "finished")}
    for game in {told.game for told in traffic.tables}:
        lists[game] = items(f"/v1/scoreboards/{game}")
        for player in traffic.players:
            path = f"/v1/scoreboards/{game}/players/{player.id}/history"
            lists[path] = items(path)
    return lists | {player.id: player.items("/v1/me/tables") for player in traffic.players}


def _processes(deployment, secrets):
    for part in deployment.parts:
        if part.process.poll() is not None:
            yield f"{part.arguments} ended by itself, with status {part.process.returncode}"
    log = deployment.log()
    if any(secret in log for secret in secrets):
        yield "a token or a seed is in the processes' logs"
    for line in log.splitlines():
        if not line.startswith("{") or "exception" in json.loads(line):
            yield f"a process logged a fault of its own: {line[-1500:]}"


def _named(prompt, action):
    return f"{prompt} {json.dumps(action, sort_keys=True)}"
