"""The headers of every reply: ids, the time, caching, and CORS."""

import pytest
from structlog.testing import CapturingLogger

from events.times import millis, now
from service.http import headers, problems

APP = "https://app.example"
PREFLIGHT = {"Origin": APP, "Access-Control-Request-Method": "POST"}


def cors_headers(reply):
    return {name: value for name, value in reply.headers.items() if "access-control" in name}


def test_every_reply_has_an_id_and_the_servers_time_and_is_kept_by_no_shared_cache(local):
    (ana,) = local.players("Ana")
    table = ana.open("me", "open")
    ana.ask("DELETE", path := f"/v1/tables/{table['id']}")
    local.pass_time(3600)
    began = now()
    asked = [("GET", each) for each in (path, f"{path}/stream", "/docs", "/metrics", "/nowhere")]
    replies = [ana.send(*each) for each in (*asked, ("POST", "/v1/me/tokens"), ("PUT", path))]
    assert len({reply.headers["X-Request-Id"] for reply in replies}) == len(replies)
    for reply in replies:
        assert began <= millis(reply.headers["X-Server-Time"]) <= now()
        assert reply.headers["Cache-Control"] in ("no-store", "private, no-cache")
        by_language = ", Accept-Language" if reply.url.path.startswith("/v1/") else ""
        assert reply.headers["Vary"] == f"Authorization{by_language}"
        assert reply.headers["X-Content-Type-Options"] == "nosniff"


def test_one_seats_etag_is_no_good_for_another(local):
    ana, bo = local.players("Ana", "Bo")
    path = f"/v1/tables/{bo.sit(ana.open('me', 'open'))['id']}"
    tag = ana.send("GET", path).headers["ETag"]
    # A proxy that compresses makes a tag weak.
    again = ana.send("GET", path, headers={"If-None-Match": f"W/{tag}"})
    assert (again.status_code, again.content, again.headers["ETag"]) == (304, b"", tag)
    assert bo.send("GET", path, headers={"If-None-Match": tag}).status_code == 200


@pytest.mark.parametrize(
    ("given", "is_kept"), [("a-1.b_2", True), ("a b", False), ("a" * 65, False)]
)
def test_a_request_may_bring_a_plain_id_of_its_own(local, given, is_kept):
    reply = local.api.send("GET", "/v1/me", headers={"X-Request-Id": given})
    assert reply.json()["request_id"] == reply.headers["X-Request-Id"]
    assert (reply.headers["X-Request-Id"] == given) is is_kept


def test_a_fault_is_logged_under_the_id_in_its_problem(make_local, monkeypatch):
    local = make_local(log_level="debug")
    monkeypatch.setattr(local.stores.players, "load", lambda id: 1 / 0)
    log = CapturingLogger()
    for module in headers, problems:
        monkeypatch.setattr(module, "_log", log)
    problem = local.api.send("GET", "/v1/players/x").json()
    assert (problem["status"], problem["code"]) == (500, "internal_error")
    assert "zero" not in problem["detail"]
    told = [(line.method_name, line.kwargs["request_id"]) for line in log.calls]
    assert told == [("exception", problem["request_id"]), ("debug", problem["request_id"])]


def test_pages_and_probes_ignore_a_proxys_own_credentials(local):
    assert local.api.get("/readyz", headers={"Authorization": "Basic YTpi"}) == {"status": "ok"}


def test_no_origin_is_allowed_unless_it_is_listed(make_local):
    for local in make_local(), make_local(cors_origins="https://app.example.org"):
        assert not cors_headers(local.api.send("OPTIONS", "/v1/tables", headers=PREFLIGHT))
        assert not cors_headers(local.api.send("GET", "/v1/games", headers={"Origin": APP}))


@pytest.mark.parametrize(("listed", "allowed"), [(f"http://a.example, {APP}/", APP), ("*", "*")])
def test_a_listed_origin_may_send_tokens_and_read_refusals(make_local, listed, allowed):
    api = make_local(cors_origins=listed).api
    preflight = api.send("OPTIONS", "/v1/tables", headers=PREFLIGHT)
    refusal = api.send("POST", "/v1/tables", headers={"Origin": APP})
    assert (preflight.status_code, refusal.status_code) == (200, 401)
    for reply in preflight, refusal:
        assert reply.headers["Access-Control-Allow-Origin"] == allowed
        assert reply.headers["Vary"] == "Authorization, Origin, Accept-Language"
    for name in "Authorization", "Idempotency-Key", "Last-Event-ID":
        assert name in preflight.headers["Access-Control-Allow-Headers"]
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]
