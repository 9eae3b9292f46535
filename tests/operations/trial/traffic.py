"""Players who play game after game, and write down all that they are told."""

import random
import threading
import time
from dataclasses import dataclass, field

from tests.operations.trial.patient import PATIENCE_SECONDS, PatientHttp, PatientSocket
from tests.rig.api import Api

TABLES_AT_ONCE = 8
CLOCK_SECONDS = 5


@dataclass
class Move:
    player: str
    prompt: str
    action: dict
    version: int
    receipt: str | None
    """A socket's `ok` has none."""


@dataclass
class Told:
    """What the clients of one table were told."""

    id: str
    game: str
    players: list[str]
    has_clock: bool = False
    acknowledged: list[Move] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    streamed: list[tuple[int, str]] | None = None
    """A spectator's versions and receipts, if the table had one."""
    result: dict | None = None
    is_end_acknowledged: bool = False
    """Whether the result came in the reply to the last move."""
    clients: list[Api] = field(default_factory=list)
    sockets: dict[str, PatientSocket] = field(default_factory=dict)
    """Of the players who move on one."""


class Traffic:
    def __init__(self, urls, seed, tables_at_once=TABLES_AT_ONCE):
        self.http = PatientHttp(urls)
        self.stranger = Api(self.http)
        self.players = [self.stranger.sign_up(f"Player {n}") for n in range(6)]
        self.tables: list[Told] = []
        self.failures: list[str] = []
        self._enough, self._over = threading.Event(), threading.Event()
        self._threads = []
        self._seed, self._tables_at_once = seed, tables_at_once

    def __enter__(self):
        for n in range(self._tables_at_once):
            self.alongside(self._open_and_play, random.Random(f"{self._seed}/{n}"))
        return self

    def __exit__(self, *_):
        self._enough.set()
        self._over.set()
        self.http.close()

    @property
    def moves(self):
        return sum(len(told.acknowledged) for told in self.tables)

    def play_on(self, moves, games=0):
        """Wait for more moves, and so many games in all. False if a client has given up."""
        goal = self.moves + moves
        while not self.failures and (self.moves < goal or len(self.tables) < games):
            time.sleep(0.05)  # A client gives up before long if play stands still.
        return not self.failures

    def finish(self, look_again=False):
        """Open no more tables, and play the open ones out.

        `look_again` is for when a failover may have taken back an ending that was only seen.
        """
        self._enough.set()
        while self._threads:
            thread = self._threads.pop(0)
            thread.join(2 * PATIENCE_SECONDS)
            if thread.is_alive():
                self.failures.append("a client never came to an end")
                return
        if look_again and not self.failures:
            for told in self.tables:
                if not told.is_end_acknowledged:
                    self.alongside(self.play, told, told.clients, random.Random(self._seed))
            self.finish()

    def alongside(self, work, *arguments):
        def run():
            try:
                work(*arguments)
            except Exception as error:
                self.failures.append(f"a client gave up: {error!r}")

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        self._threads.append(thread)

    def _open_and_play(self, rng):
        while not self._enough.is_set():
            host, *guests = players = rng.sample(self.players, rng.choice([1, 1, 2, 3]))
            game = rng.choice(["bambam", "tapas"])
            bots = rng.choices(["bot:greedy", "bot:random"], k=rng.choice([0, 1]) if guests else 2)
            # Now and then a guest never answers, so that clocks run out too.
            clock = {"clock": {"seconds_per_prompt": CLOCK_SECONDS}} if rng.random() < 0.05 else {}
            body = {"game": game, "seats": ["me", *["open"] * len(guests), *bots]} | clock
            table = host.post("/v1/tables", body, key=new_key())
            told = Told(table["id"], game, [player.id for player in players], bool(clock))
            self.tables.append(told)
            if rng.random() < 0.25:
                follow = rng.choice([self.http.follow, self.http.follow_on_socket])
                self.alongside(self._watch, told, follow)
            for guest in guests:
                guest.sit(table)
            self.play(told, [host] if clock else players, rng)

    def play(self, told, players, rng):
        told.clients = players
        told.sockets = {
            one.id: PatientSocket(self.http, one.token) for one in players if rng.random() < 0.4
        }
        by_id, path = {player.id: player for player in players}, f"/v1/tables/{told.id}"
        player, version, since = players[0], 0, time.monotonic()
        table = player.get(path)
        while table["status"] == "playing":
            if table["version"] != version:
                version, since = table["version"], time.monotonic()
            assert time.monotonic() - since < PATIENCE_SECONDS, f"{path} is stuck at {version}"
            seats = [table["seats"][seat] for seat in table["waiting_for"]]
            asked = [by_id[s["player"]] for s in seats if s["player"] in by_id]
            if table["prompt"]:
                table = self._answer(told, player, table["prompt"], rng) or player.get(path)
            elif asked and asked[0] is not player:
                player = asked[0]
                table = player.get(path)
            else:
                table = player.get(path, after=version, wait=2)
        told.result = table["result"]
        for socket in told.sockets.values():
            socket.close()

    def _answer(self, told, player, prompt, rng):
        action = {k: v for k, v in rng.choice(prompt["actions"]).items() if k != "text"}
        path, body = f"/v1/tables/{told.id}/actions", {"prompt": prompt["id"], "action": action}
        if player.id in told.sockets:
            return self._answer_on_socket(told, player, body)
        reply = player.send("POST", path, body)
        assert reply.status_code < 500, reply.text
        if not reply.is_success:
            told.refusals.append(reply.json()["code"])
            return None
        table = reply.json()
        told.is_end_acknowledged = table["result"] is not None
        told.acknowledged.append(
            Move(player.id, prompt["id"], action, table["version"], table["receipt"])
        )
        # As a proxy that timed out would.
        return player.post(path, body) if rng.random() < 0.02 else table

    def _answer_on_socket(self, told, player, body):
        answer = told.sockets[player.id].send("act", table=told.id, **body)
        if answer["op"] == "ok":
            move = Move(player.id, body["prompt"], body["action"], answer["version"], None)
            told.acknowledged.append(move)
            told.is_end_acknowledged = False
        else:
            assert answer["problem"]["status"] < 500, answer
            told.refusals.append(answer["problem"]["code"])

    def _watch(self, told, follow):
        told.streamed = []
        for message in follow(told.id, self._over):
            told.streamed.append((message["version"], message["receipt"]))


def new_key():
    return random.SystemRandom().randbytes(16).hex()
