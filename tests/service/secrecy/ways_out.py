"""Each way in which the service sends something later than it was asked. A new one joins `WAYS`.

A listener gives what it has been sent, and for each message, what a fresh request gets now.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.rig.sockets import Socket


class Listener:
    """`caller` holds the token, and `query` is what they asked with."""

    def __init__(self, caller, path, query, rng):
        self.caller, self.path, self.query = caller, path, query
        self.ended = False
        self.allowed = []
        """What a fresh request got after each change while this was open."""

    def remember(self):
        self.allowed += self.fresh(None)

    def fresh(self, version):
        """What a fresh request gets of that version, or with None, of the newest."""
        reply = self.caller.send("GET", self.path, **self.query)
        return [reply.json()] if reply.is_success else []

    def __repr__(self):
        return f"{type(self).__name__} of {self.path} by {self.caller.id} with {self.query}"


class Stream(Listener):
    suffix = "/stream"

    def __init__(self, caller, path, query, rng):
        super().__init__(caller, path, query, rng)
        more, headers = self.start(rng), {}
        if caller.token and rng.random() < 0.5:
            more["ticket"] = caller.send("POST", "/v1/me/tickets").json().get("ticket", "revoked")
        elif caller.token:
            headers["Authorization"] = f"Bearer {caller.token}"
        http = caller.http
        request = http.build_request(
            "GET", path + self.suffix, params=query | more, headers=headers
        )
        self._reply = http.send(request, stream=True)
        self._lines = self._reply.iter_lines()
        self.ended = self._reply.status_code != 200

    def start(self, rng):
        return rng.choice([{}, {"after": 1}, {"after": 10**6}])

    def received(self):
        """All up to the next heartbeat, which shows that nothing more is ready."""
        for line in self._lines:
            if line.startswith("data: "):
                yield from self.parts(json.loads(line[6:]))
            elif line.startswith(":"):
                return
        self.ended = True

    def parts(self, message):
        return [message]

    def close(self):
        self._reply.close()


class TableStream(Stream):
    def parts(self, message):
        return [message["table"], {key: message[key] for key in ("version", "events")}]

    def fresh(self, version):
        at = {"at": version} if version else {}
        table = self.caller.send("GET", self.path, **self.query | at)
        if not table.is_success:
            return []
        version = table.json()["version"]
        page = self.caller.get(f"{self.path}/events", after=version - 1, limit=1, **self.query)
        return [table.json(), {"version": version, "events": page["items"][0]["events"]}]


class TournamentStream(Stream):
    pass


class NoticeStream(Stream):
    """No request gives a notice again. Each must be for a token that works, and about one of its
    player's own tables or tournaments.
    """

    def start(self, rng):
        return {"after": "0-0"}

    def parts(self, message):
        return [{"about": message.get("tournament") or message["table"]}]

    def fresh(self, version):
        if not self.caller.send("GET", "/v1/me").is_success:
            return []
        return [{"about": id} for id in self.caller.ever_in]


class OnSocket(Listener):
    """Mixed into a stream, it follows the same on a socket, which sends without being read."""

    def __init__(self, caller, path, query, rng):
        Listener.__init__(self, caller, path, query, rng)
        self._socket, self._early, self.ended = None, [], True
        kind, _, id = path.removeprefix("/v1/").partition("s/")
        asked = {kind: id or True} | query | self.start(rng)
        asked |= {"views": "prompts"} if kind == "table" and rng.random() < 0.3 else {}
        with suppress(InvalidStatus):
            self._socket = Socket(caller)
            answer = self._socket.send("follow", **asked)
            self.ended = answer["op"] != "ok"
        if kind == "table" and not self.ended and asked.get("after") != answer["version"]:
            while not self._early or self._early[-1]["version"] < answer["version"]:
                self._early.append(self._socket.next())
                self.allowed += self.fresh(self._early[-1]["version"])

    def received(self):
        try:
            self._socket.send("ping")
        except ConnectionClosed:
            self._socket.close_code()
            self.ended = True
        news, self._early, self._socket.news = self._early + self._socket.news, [], []
        for message in news:
            if message["op"] == "error":
                self.ended = True
            elif message["op"] != "ok":
                yield from filter(None, self.parts(message.get(message["op"], message)))

    def close(self):
        if self._socket:
            self._socket.close()


class TableSocket(OnSocket, TableStream):
    pass


class TournamentSocket(OnSocket, TournamentStream):
    pass


class NoticeSocket(OnSocket, NoticeStream):
    pass


class LongPoll(Listener):
    suffix = ""

    def __init__(self, caller, path, query, rng):
        super().__init__(caller, path, query, rng)
        self.after = (Listener.fresh(self, None) or [{"version": 0}])[0]["version"]
        self.after += rng.choice([0, 0, 1, 3])
        self._thread = ThreadPoolExecutor(1)
        asked = query | {"after": self.after, "wait": 60}
        self._reply = self._thread.submit(caller.send, "GET", path + self.suffix, **asked)

    def received(self):
        now = Listener.fresh(self, None)
        if self._reply.done() or (now and now[0]["version"] > self.after):
            reply, self.ended = self._reply.result(), True
            yield from self.parts(reply.json()) if reply.is_success else ()

    def parts(self, message):
        return [message]

    def close(self):
        self._thread.shutdown(wait=False)


class EventsPoll(LongPoll):
    suffix = "/events"

    def parts(self, message):
        return message["items"]

    def fresh(self, version):
        reply = self.caller.send("GET", self.path + self.suffix, after=self.after, **self.query)
        return reply.json()["items"] if reply.is_success else []


WAYS = {
    "table": (TableStream, TableStream, TableSocket, TableSocket, LongPoll, EventsPoll),
    "tournament": (TournamentStream, TournamentSocket, LongPoll),
    "me": (NoticeStream, NoticeSocket),
}
