"""Schemathesis sends valid and invalid requests to every operation, and finds nothing."""

import re
import threading

import pytest
import schemathesis
from schemathesis.engine import events, from_schema
from werkzeug.serving import make_server

from service.api.tournaments import rounds
from tests.service.spec.conformance import operations
from tests.service.spec.scene import Scene

OPERATOR_KEY = "an operator's key, long enough"


@schemathesis.check
def well_formed_is_understood(_context, response, case):
    """A rule may refuse what the spec allows, but the reader of requests may not."""
    if case.meta.generation.mode.is_positive and response.status_code in (400, 422):
        assert response.json()["code"] not in ("invalid_request", "malformed_json"), response.text


@pytest.fixture
def local(make_local):
    return make_local(operator_key=OPERATOR_KEY)


@pytest.fixture
def url(local, make_local):
    """Streams and waits go to a process that is stopping, which ends them at once."""
    stopping = make_local()
    stopping.services.hub.close()

    def app(environ, start_response):
        waits = environ["PATH_INFO"].endswith("/stream") or "wait=" in environ["QUERY_STRING"]
        return (stopping if waits else local).app(environ, start_response)

    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


def aimed(scene, operation):
    """Real ids and the right caller, or few requests would get past a 401, 403 or 404."""
    path, id = operation["path"], operation["operationId"]
    token = (scene.host if path.startswith("/v1/tournaments") else scene.owner).token
    token = {"erase_me": scene.spectator.token}.get(id, token)
    if path.startswith("/v1/operator/"):
        # It bans, erases and voids, so it has things of its own.
        token, scene = OPERATOR_KEY, Scene(scene.local)
    if path.startswith("/v1/leagues/"):
        # A league is made of a tournament that has not started, so it needs its own too.
        scene = Scene(scene.local)
        token = scene.host.token
    names = re.findall(r"\{(\w+)\}", path)
    return {
        "include-operation-id": id,
        "headers": {"Authorization": f"Bearer {token}"},
        "parameters": {f"path.{name}": scene.value(path, name) for name in names},
    }


@pytest.mark.parametrize(
    ("phases", "examples"),
    [
        pytest.param(("examples", "fuzzing"), 5, id="quick"),
        pytest.param(
            ("examples", "coverage", "fuzzing"),
            100,
            id="thorough",
            marks=[pytest.mark.long, pytest.mark.timeout(1800)],
        ),
    ],
)
def test_schemathesis_finds_nothing(local, url, monkeypatch, tmp_path, phases, examples):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    scene = Scene(local)
    config = {
        "seed": 1,
        "generation": {"max-examples": examples, "database": "none", "no-shrink": True},
        "phases": {
            name: {"enabled": name in phases}
            for name in ("examples", "coverage", "fuzzing", "stateful")
        },
        "checks": {"positive_data_acceptance": {"enabled": False}},
        "operations": [aimed(scene, operation) for operation in operations().values()],
    }
    terms = schemathesis.Config.from_dict(config)
    schema = schemathesis.openapi.from_url(f"{url}/openapi.json", config=terms)

    findings, tried = [], set()
    for event in from_schema(schema).execute():
        if isinstance(event, events.NonFatalError | events.FatalError):
            findings.append(repr(getattr(event, "value", None) or event.exception))
        if isinstance(event, events.ScenarioFinished) and event.recorder.interactions:
            tried.add(event.label)
            findings += [
                f"{check.failure_info.failure}\n{check.failure_info.code_sample}"
                for checks in event.recorder.checks.values()
                for check in checks
                if check.failure_info
            ]
    assert not findings, "\n\n".join(dict.fromkeys(findings))
    assert len(tried) == len(operations())
