"""Whatever is posted as an action gets a clear answer, and a refusal changes nothing."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.registry import registered_games
from service.http.bodies import MAX_BODY, MAX_DEPTH
from tests.service.spec.conformance import held_to_the_spec

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=6,
)


def test_a_whole_number_may_be_written_with_a_point(local):
    (ana,) = local.players("Ana")
    terms = {"options": {"first_seat": 1.0}, "clock": {"seconds_per_prompt": 6e1}}
    reply = ana.send("POST", "/v1/tables", {"game": "tapas", "seats": ["me", "open"], **terms})
    assert '"first_seat":1,' in reply.text and '"seconds_per_prompt":60}' in reply.text


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        (b'{"name": "Ana"}'.ljust(MAX_BODY + 1), "body_too_large", "at most 65,536 bytes"),
        (b'{"name":' + b"[" * MAX_DEPTH + b"]" * MAX_DEPTH + b"}", "malformed_json", "16 deep"),
        (b'{"name": 1e999}', "malformed_json", "out of range"),
        (b'{"name": NaN}', "malformed_json", "JSON in UTF-8"),
        (b'{"name": "\\ud800"}', "malformed_json", "JSON in UTF-8"),
        ('{"name": "Iñaki"}'.encode("latin-1"), "malformed_json", "JSON in UTF-8"),
        (b"\xef\xbb\xbf", "malformed_json", "JSON in UTF-8"),
        (b"name=Ana", "malformed_json", "JSON in UTF-8"),
        (b'["Ana"]', "invalid_request", "a JSON object"),
        (b'{"nome": "Ana"}', "invalid_request", "nome: Unknown field"),
        (b'{"name": "Ana", "outside_bot": 1}', "invalid_request", "outside_bot"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_told_its_fault(local, body, code, words):
    problem = local.api.send("POST", "/v1/players", content=body).json()
    assert problem["code"] == code and words in problem["detail"]


def test_a_body_at_the_limit_or_with_a_byte_order_mark_is_read(local):
    for body in b'{"name": "Ana"}'.ljust(MAX_BODY), b'\xef\xbb\xbf{"name": "Ana"}':
        assert local.api.ask("POST", "/v1/players", content=body)["name"] == "Ana"


def bodies(game, prompt):
    """Noise, and near misses: a real action or a real type, with fields changed."""
    listed = prompt["actions"]
    fields = sorted({f for kind in game.action_types for f in kind.__struct_encode_fields__})
    types = [{"type": kind.__struct_config__.tag} for kind in game.action_types]
    values = st.sampled_from([value for action in listed for value in action.values()]) | ANY_JSON
    changes = st.dictionaries(st.sampled_from([*fields, "type", "text"]), values, max_size=3)
    actions = st.builds(dict.__or__, st.sampled_from(listed + types), changes)
    answers = st.one_of(
        st.fixed_dictionaries({"prompt": st.just(prompt["id"]), "action": actions}),
        st.fixed_dictionaries({"prompt": st.text(max_size=70), "action": actions | ANY_JSON}),
    )
    whole = answers.map(lambda answer: json.dumps(answer).encode())
    spliced = st.builds(
        lambda b, at, new: b[:at] + new + b[at:], whole, st.integers(0, 60), st.binary()
    )
    return st.one_of(whole, whole, spliced)


@pytest.mark.parametrize("examples", [200, pytest.param(5000, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", registered_games().values(), ids=registered_games())
def test_a_fuzzed_action_is_played_once_or_refused_with_no_trace(local, game, examples):
    held_to_the_spec(local).fix_seeds()
    (ana,) = local.players("Ana")

    def deal():
        """The same cards each time, and so the same prompt."""
        return ana.open("me", "bot:random", game=game.id, options={"first_seat": 0})

    table, statuses = deal(), set()

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(bodies(game, table["prompt"]))
    def send(body):
        reply = ana.send("POST", f"/v1/tables/{table['id']}/actions", content=body)
        statuses.add(reply.status_code)
        assert reply.status_code in (200, 400, 403, 409, 422), reply.text
        assert ana.look(table)["version"] == table["version"] + reply.is_success
        if reply.is_success:
            table.update(deal())

    send()
    assert {200, 400, 422} <= statuses
