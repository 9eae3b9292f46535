"""How long a player waits for a greedy bot's reply, beside a move's own round trip."""

import time
from random import Random

import msgspec

from benchmarks.speed.connected import Update
from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import GAME, Stage, sign_up
from benchmarks.speed.wire import Connection

ANSWERS = 300


async def bot_answers(stage: Stage) -> tuple[Meter, Meter]:
    """The times until the stream tells of the bot's move, and those of moves that wake no bot."""
    answers, plain, (player,) = Meter(), Meter(), await sign_up(stage.url, 1)
    while len(answers.latencies) < ANSWERS:
        table = await player.json(
            "POST", "/v1/tables", {"game": GAME, "seats": ["me", "bot:greedy"]}
        )
        await _play(stage, f"/v1/tables/{table['id']}", player, answers, plain)
    return answers, plain


async def _play(stage: Stage, path: str, player: Connection, answers: Meter, plain: Meter) -> None:
    stream, rng = await Connection.to(stage.url, player.token), Random(path)
    began, awaited = 0.0, None
    async for data in stream.events(f"{path}/stream"):
        table = msgspec.json.decode(data, type=Update).table
        if table.version == awaited:
            answers.latencies.append(time.perf_counter() - began)
        if table.prompt:
            answer = {"prompt": table.prompt.id, "action": rng.choice(table.prompt.actions)}
            began = time.perf_counter()
            reply = await player.ask("POST", f"{path}/actions", answer)
            took, waiting_for = (
                time.perf_counter() - began,
                msgspec.json.decode(reply)["waiting_for"],
            )
            awaited = table.version + 2 if waiting_for == [1] else None
            if waiting_for == [0]:
                plain.latencies.append(took)
    stream.close()
