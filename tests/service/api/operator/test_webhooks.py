"""Notices reach a receiver on loopback, whatever it and the service do meanwhile."""

import io
import zlib

import pytest

from events.keys import stream_key
from maintenance.audit.streams import Audit
from maintenance.backup.back_up import back_up
from maintenance.backup.restore import restore
from maintenance.rebuild import rebuild
from projections.projector import project_round
from projections.webhook_notices import WebhookNotices
from stores.keys import LEASES
from stores.leases import Leases
from stores.webhook_positions import Position
from stores.webhooks import Webhooks
from tests.projections.games import resigned_game, safe_action
from tests.rig.receiver import Receiver, verified
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk
from workers import webhook_sender

pytestmark = pytest.mark.slow

HOOKS = "/v1/operator/webhooks"
CLOCK = {"clock": {"seconds_per_prompt": 60}, "options": {"first_seat": 0}}


class Hook:
    def __init__(self, local, operator, receiver, **more):
        self.local, self.operator, self.receiver = local, operator, receiver
        made = operator.post(HOOKS, {"url": receiver.url, **more})
        self.id, self.secret, self.path = made["id"], made["secret"], f"{HOOKS}/{made['id']}"

    def look(self):
        return self.operator.get(self.path)

    def failures(self):
        return self.operator.items(f"{self.path}/failures")

    def until(self, condition):
        return wait_until(lambda: self.local.work() or condition())

    def arrived(self):
        """All that has been delivered, once nothing waits."""
        self.until(lambda: self.local.stores.feed.oldest() is None and not self.look()["waiting"])
        good = (one for one in self.receiver.requests if one["answer"] == 204)
        return [verified(self.secret, request) for request in good]

    def types(self):
        return sorted(one["type"] for one in self.arrived())


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook(local, operator, receiver):
    return Hook(local, operator, receiver)


@pytest.fixture
def pair(operator):
    return operator.sign_in("user-1", "Ana"), operator.sign_in("user-2", "Bo")


def projected(local):
    wait_until(lambda: local.stores.feed.oldest() is None)


def test_a_delivery_is_signed_and_names_the_table_the_player_and_their_user(hook, pair):
    ana, bo = pair
    table = ana.open("me", f"player:{bo.id}")
    (notice,) = hook.arrived()
    assert (notice["type"], notice["timestamp"]) == ("invited", table["created_at"])
    assert notice["data"] == {
        "table": table["id"],
        "game": "tapas",
        "version": 1,
        "tournament": None,
        "by": ana.id,
        "expires_at": table["expires_at"],
        "player": bo.id,
        "user_id": "user-2",
    }
    assert hook.receiver.requests[0]["path"] == "/hooks?key=in-the-url"
    assert hook.look()["delivered"] == 1 and "secret" not in hook.look()


def test_no_notice_is_skipped_when_the_projector_is_behind(local, hook, pair, monkeypatch):
    ana, bo = pair
    with monkeypatch.context() as patch:
        patch.setattr(local.stores.feed, "changed", lambda *_: {})
        table = bo.sit(ana.open("me", f"player:{bo.id}"))
        bo.post(f"/v1/tables/{table['id']}/resign")
        local.work()
    assert hook.types() == ["game_over"] * 2 + ["game_started"] * 2 + ["invited"]


def test_a_near_deadline_timeouts_and_a_stand_in_are_told_of_once(local, hook, pair):
    ana, bo = pair
    table = bo.sit(ana.open("me", "open", **CLOCK))
    local.skip(30)
    assert "deadline_near" not in hook.types()
    local.skip(15)
    (near,) = hook.until(lambda: [one for one in hook.arrived() if one["type"] == "deadline_near"])
    assert (near["data"]["player"], near["data"]["deadline"]) == (ana.id, table["deadline"])

    while (view := bo.look(table))["seats"][0]["presence"] == "present":
        bo.act(view, safe_action(local, table)) if view["prompt"] else local.skip(60)
    types = hook.types()
    assert [types.count(one) for one in ("timed_out", "bot_took_seat", "deadline_near")] == [
        3,
        1,
        1,
    ]
    told = [one["type"] for one in ana.get("/v1/me/export")["notices"]]
    assert "timed_out" in told and "bot_took_seat" in told


def test_a_tournaments_notices_go_out_and_types_choose_among_them(local, operator, receiver, pair):
    hook = Hook(local, operator, receiver, types=["round_started", "tournament_ended"])
    desk = Desk(local.api, rounds=1, table_size={"min": 2, "preferred": 2, "max": 2})
    desk.enter(*pair)
    desk.post("/start")
    local.work()
    pair[0].post(f"/v1/tables/{desk.look()['rounds'][0]['tables'][0]['id']}/resign")
    local.work()
    assert hook.types() == ["round_started"] * 2 + ["tournament_ended"] * 2


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_no_card_goes_out(local, hook, pair, game):
    table = pair[1].sit(pair[0].open("me", "open", game=game))
    for _ in range(6):
        hook.arrived()
        player = next(one for one in pair if one.look(table)["prompt"])
        player.act(player.look(table))
    harmless = {"table", "game", "version", "tournament", "deadline", "player", "user_id"}
    assert {field for one in hook.arrived() for field in one["data"]} == harmless


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (500, "the answer was 500"),
        (307, "the answer was 307"),
        ("hang", "no answer within 0.3 s"),
        ("drip", "no answer within 0.3 s"),
    ],
)
def test_a_failed_try_is_listed_and_made_again_under_its_id(hook, monkeypatch, answer, error):
    monkeypatch.setattr(webhook_sender, "TRY_SECONDS", 0.3 if isinstance(answer, str) else 10)
    hook.receiver.answer = answer
    id = hook.operator.post(f"{hook.path}/test")["id"]
    (failure,) = hook.until(lambda: hook.receiver.requests and hook.failures())
    assert (failure["id"], failure["status"], failure["error"]) == (id, "waiting", error)

    hook.receiver.answer = 204
    hook.local.pass_time(10)
    assert {one["id"] for one in hook.arrived()} == {id}
    assert {one["path"] for one in hook.receiver.requests} == {"/hooks?key=in-the-url"}
    assert [one["status"] for one in hook.failures()] == ["delivered"]


def test_a_receiver_that_hangs_delays_no_bot_and_no_other_webhook(local, operator, hook, pair):
    with Receiver() as stuck:
        stuck.answer = "hang"
        other = Hook(local, operator, stuck)
        table = pair[0].open("bot:random", "me", options={"first_seat": 0})
        hook.until(lambda: stuck.requests)
        assert hook.types() == ["game_started", "your_turn"] and pair[0].look(table)["prompt"]
        assert other.look()["waiting"] == 2 and other.failures() == []
        operator.ask("DELETE", other.path)


def test_a_paused_webhook_keeps_all_but_passed_turns_and_holds_no_user_id(local, hook, pair):
    hook.operator.ask("PATCH", hook.path, {"paused": True})
    table = pair[1].sit(pair[0].open("me", "open"))
    wait_until(lambda: hook.look()["waiting"] == 3)
    pair[1].ask("DELETE", "/v1/me")
    local.work()
    projected(local)
    assert hook.receiver.requests == [] and pair[0].look(table)["status"] == "finished"
    hook.operator.ask("PATCH", hook.path, {"paused": False})
    assert hook.types() == ["game_over"] * 2 + ["game_started"] * 2
    assert {one["data"]["user_id"] for one in hook.arrived()} == {"user-1", None}


def test_a_replaced_secret_and_the_old_one_both_check(hook):
    new = hook.operator.post(f"{hook.path}/secret", key="k")["secret"]
    assert hook.operator.post(f"{hook.path}/secret", key="k")["secret"] == new != hook.secret
    hook.operator.post(f"{hook.path}/test")
    assert hook.arrived() == [verified(new, request) for request in hook.receiver.requests]
    listed = hook.operator.actions(subject=hook.id)
    assert len(listed) == 3 and "whsec_" not in str(listed) and "hooks?" not in str(listed)


def test_a_crash_before_the_position_moves_repeats_the_same_ids(local, hook, pair):
    table = pair[1].sit(pair[0].open("me", "open"))
    first, stream = hook.arrived(), f"table:{table['id']}"
    local.stores.webhooks.positions.write({stream: Position()})
    WebhookNotices().queue(local.stores, [stream])
    assert sorted(one["id"] for one in hook.arrived()) == sorted([one["id"] for one in first] * 2)


def test_a_round_that_cannot_queue_leaves_the_table_on_the_feed(local, hook, pair, monkeypatch):
    local.close()
    pair[1].sit(pair[0].open("me", "open"))
    leases = Leases(local.stores.redis)
    leases.renew()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Webhooks, "run", lambda *_: 1 / 0)
        project_round(local.stores, leases.partitions, leases.owner)
    project_round(local.stores, leases.partitions, leases.owner)
    assert hook.look()["waiting"] == 3


def test_only_what_happens_after_its_making_is_for_a_webhook(local, operator, receiver, pair):
    table = pair[1].sit(pair[0].open("me", "open"))
    local.pass_time(1)
    hook = Hook(local, operator, receiver)
    pair[1].post(f"/v1/tables/{table['id']}/resign")
    local.work()
    assert hook.types() == ["game_over"] * 2


def test_the_stream_stays_short_and_a_deletion_leaves_no_url_or_secret(local, hook, monkeypatch):
    for module in "stores.webhooks", "hosting.webhooks.decider":
        monkeypatch.setattr(f"{module}.ENTRIES_KEPT", 4)
    for _ in range(5):
        hook.operator.post(f"{hook.path}/test")
        hook.arrived()
    assert hook.look()["delivered"] == 5
    assert local.stores.redis.xlen(stream_key(f"webhook:{hook.id}")) <= 5
    hook.operator.ask("DELETE", hook.path)
    assert hook.operator.items(HOOKS) == [] and hook.operator.refusal("GET", hook.path)[0] == 404
    back_up(local.stores, file := io.BytesIO())
    text = zlib.decompress(file.getvalue(), 31).decode()
    assert hook.secret not in text and "in-the-url" not in text
    assert list(Audit(local.stores).faults()) == []


@pytest.mark.parametrize("pause", [False, True])
def test_a_restore_sends_what_waited_or_was_not_yet_queued(local, hook, pair, monkeypatch, pause):
    ana, bo = pair
    resigned_game(local, ana, bo, played=False)
    delivered = hook.arrived()
    local.pass_time(10)
    hook.receiver.answer = 500
    ana.open("me", f"player:{bo.id}")
    hook.until(hook.failures)
    local.pass_time(10)
    hook.until(
        lambda: hook.failures()[0]["tries"] > 1 and not local.stores.redis.keys("*:sending:*")
    )
    with monkeypatch.context() as patch:
        patch.setattr("tests.rig.local.project_round", lambda *_: 0)
        bo.sit(ana.open("me", "open", **CLOCK))
        back_up(local.stores, file := io.BytesIO())
        local.stores.redis.delete(*set(local.stores.redis.keys()) - {LEASES.encode()})
        restore(local.stores, io.BytesIO(file.getvalue()), pause_webhooks=pause)

    assert hook.look()["paused"] == pause
    hook.receiver.answer = 204
    hook.operator.ask("PATCH", hook.path, {"paused": False})
    local.pass_time(45)
    wanted = ["deadline_near", "game_started", "game_started", "invited", "your_turn"]
    hook.until(lambda: len(hook.arrived()) >= len(delivered) + len(wanted))
    assert sorted(one["type"] for one in hook.arrived()[len(delivered) :]) == wanted
    rebuild(local.stores)
    assert len(hook.arrived()) == len(delivered) + len(wanted)
    assert list(Audit(local.stores).faults()) == []


def test_with_no_webhook_a_game_leaves_no_trace_of_them(local, pair):
    resigned_game(local, *pair, **CLOCK)
    local.work()
    projected(local)
    assert local.stores.redis.keys("*webhook*") == []


@pytest.mark.parametrize(
    "url",
    [
        *(
            "",
            "127.0.0.1/hooks",
            "ftp://127.0.0.1/",
            "file:///etc/passwd",
            "http://",
            "http://[::1",
        ),
        *("http://127.0.0.1:99999/", "http://a:b@127.0.0.1/", "http://127.0.0.1/a\r\nb: c"),
        "http://127.0.0.1/" + "x" * 2000,
    ],
)
def test_a_bad_url_is_refused(operator, url):
    assert operator.refusal("POST", HOOKS, {"url": url}) == (422, "invalid_url")


def test_webhooks_have_a_limit_and_known_types(operator, receiver):
    body = {"url": receiver.url}
    assert operator.refusal("POST", HOOKS, body | {"types": ["turn"]}) == (422, "invalid_request")
    made = [operator.post(HOOKS, body, key=str(number)) for number in range(10)]
    assert operator.post(HOOKS, body, key="0") == made[0]
    assert operator.refusal("POST", HOOKS, body) == (409, "too_many_webhooks")
    assert len(operator.items(HOOKS)) == len(operator.actions()) == 10
