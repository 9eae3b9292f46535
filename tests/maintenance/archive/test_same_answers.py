"""Every route in the spec answers for what is archived as it did before."""

import os
import re
from collections import defaultdict
from contextlib import closing
from random import Random

import pytest

from events import times
from projections.scoreboards import RESULTS
from tests.maintenance.archive.club import archive_all, faults_in, forget, play_rated, settle
from tests.rig.sockets import Socket
from tests.service.spec.conformance import operations
from tests.service.spec.scene import Scene
from tests.service.spec.test_access import DOORS, OPERATOR_KEY, REASON

NOT_COMPARED = {
    *("get_metrics", "list_operator_actions", "open_socket", "stream_notices"),
    *("get_spec", "get_docs", "get_web_client"),
}
MORE_QUERIES = {
    "get_table": ["?version=1", "?version=4", "?viewer=all", "?viewer=0&version=3", "?after=2"],
    "list_events": ["?after=2&limit=2", "?viewer=all"],
    "stream_table": ["?after=0", "?after=3"],
    "list_tables": ["?status=finished", "?status=finished&limit=1", "?status=abandoned"],
    "list_my_tables": ["?limit=1", "?status=finished"],
}
# What differs between two answers anyway. The walk's own looks are among the operator's actions.
_FRESH = re.compile(r'"(request_id|now|exported_at)":"[^"]*"|"operator_actions":\[[^]]*')


class Evening(Scene):
    """Each kind of finished thing: rated, private and abandoned tables, and a tournament."""

    def __init__(self, local):
        super().__init__(local)
        rated = self.table(2)
        mover, self.last_move = play_rated(local, rated, self.owner, self.rival)
        self.private = True
        play_rated(local, private := self.table(2), self.owner, self.rival)
        self.host.ask("DELETE", f"/v1/tables/{self.open['id']}")
        table = self.running["rounds"][0]["tables"][0]
        play_rated(local, table, self.owner, self.rival)
        path = f"/v1/tournaments/{self.running['id']}"
        penalty = REASON | {"entrant": "e1", "points": 1}
        self.penalty = self.host.post(f"{path}/penalties", penalty)["id"]
        assert self.stopped
        self.tables = [rated, private, self.open, table]
        self.callers = [mover, self.host, self.operator, self.stranger]

    def requests(self, methods):
        for id, operation in operations().items():
            if id in NOT_COMPARED or operation["method"] not in methods:
                continue
            body = self.last_move if id == "post_action" else DOORS[id].body
            for path in self._paths(operation["path"]):
                for query in DOORS[id].query, *MORE_QUERIES.get(id, ()):
                    yield id, operation["method"], path + query, {} if callable(body) else body

    def _paths(self, path):
        names = {"player": self.rival.id, "game": "tapas", "entrant": "e1", "id": self.owner.id}
        names |= {"table": self.tables[-1]["id"], "penalty": self.penalty}
        things = [names["id"]]
        if re.match("/v1(/operator)?/tables/", path):
            things = [table["id"] for table in self.tables]
        elif re.match("/v1(/operator)?/tournaments/", path):
            things = [self.running["id"]]
        return [path.format_map(defaultdict(lambda: "none", names, id=id)) for id in things]


def answer(caller, id, method, path, body):
    headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    sent = {"content" if isinstance(body, str) else "json": body}
    with caller.http.stream(method, path, headers=headers, **sent) as reply:
        pieces = reply.iter_text()
        endless = id == "stream_tournament" and reply.is_success
        text = next(piece for piece in pieces if "data:" in piece) if endless else "".join(pieces)
        return reply.status_code, _FRESH.sub("", text)


@pytest.fixture
def evening(make_local, tmp_path):
    local = make_local(operator_key=OPERATOR_KEY, archive_url=str(tmp_path))
    evening = Evening(local)
    settle(local.stores)
    return evening


@pytest.mark.slow
def test_every_read_gives_the_same_bytes(evening):
    stores = evening.local.stores

    def answers():
        forget(stores)
        return {
            (request[2], number): answer(caller, *request)
            for request in evening.requests({"GET"})
            for number, caller in enumerate(evening.callers)
        }

    before = answers()
    assert archive_all(stores).streams == {"table": 4, "tournament": 1}
    assert answers() == before
    assert stores.log.markers.counts().total() == 5 and faults_in(stores) == []
    assert sum(status == 200 for status, _ in before.values()) > 200


def test_a_socket_follows_it_and_takes_a_move_sent_again(evening):
    table, mover = evening.tables[0], evening.callers[0]

    def heard():
        forget(evening.local.stores)
        with closing(Socket(mover)) as socket:
            socket.ask("follow", table=table["id"], after=0)
            updates = [socket.next() | {"now": None} for _ in range(mover.look(table)["version"])]
            return updates, socket.ask("act", table=table["id"], **evening.last_move)

    before = heard()
    archive_all(evening.local.stores)
    assert heard() == before


@pytest.mark.long
def test_every_change_gets_the_same_answer_and_leaves_the_same_logs(evening, monkeypatch):
    stores, redis = evening.local.stores, evening.local.stores.redis
    streams = [f"table:{one['id']}" for one in evening.tables]
    streams += [f"tournament:{evening.running['id']}", RESULTS]

    def snapshot():
        return {key: redis.dump(key) for key in redis.keys("sobremesa:*")}

    def outcome(saved, caller, request):
        settle(stores)
        batch = redis.pipeline().flushall()
        for key, value in saved.items():
            batch.restore(key, 0, value)
        batch.execute()
        forget(stores)
        monkeypatch.setattr(os, "urandom", Random(0).randbytes)
        return answer(caller, *request), stores.log.last_entries(streams)

    in_redis = snapshot()
    archive_all(stores)
    archived, accepted = snapshot(), set()
    stopped_at = times.time.time_ns()
    monkeypatch.setattr(times.time, "time_ns", lambda: stopped_at)
    for request in evening.requests({"POST", "PUT", "PATCH", "DELETE"}):
        is_operators = "/operator/" in request[2]
        for caller in [evening.operator] if is_operators else evening.callers[:2]:
            before = outcome(in_redis, caller, request)
            assert outcome(archived, caller, request) == before, request
            accepted |= {request[0]} if before[0][0] < 300 else set()
    assert accepted >= {"post_action", "rematch", "void_game", "start_review", "correct_result"}
    assert accepted >= {"reopen_tournament", "give_penalty", "void_table", "erase_me"}
