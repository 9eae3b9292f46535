"""The operator's key is replaced while the service runs."""

from hosting.operator.keys import MAX_KEYS
from tests.rig.operator import KEY, Operator

KEYS = "/v1/operator/keys"
NEW = "a-new-key-that-is-long-enough"


def works(local, key):
    return Operator(local.api.http, key).send("GET", KEYS).is_success


def test_a_key_is_replaced_on_every_api_with_no_restart(local, operator, make_local):
    other = make_local(operator_key=KEY)
    (old,) = operator.items(KEYS)
    assert not works(other, NEW)
    assert operator.post(KEYS, {"key": NEW}) == operator.post(KEYS, {"key": NEW})
    assert works(other, NEW) and works(other, KEY)

    new = Operator(local.api.http, NEW)
    assert operator.refusal("DELETE", f"{KEYS}/{old['id']}") == (409, "key_in_use")
    local.pass_time(1)
    new.ask("DELETE", f"{KEYS}/{old['id']}", reason="It was in a chat")
    assert works(other, NEW) and not works(other, KEY)
    assert new.refusal("POST", KEYS, {"key": KEY}) == (409, "key_was_revoked")
    assert [one["type"] for one in new.actions()] == ["revoke_key", "add_key"]


def test_changing_the_setting_shuts_out_every_added_key(operator, make_local):
    operator.post(KEYS, {"key": NEW})
    assert not works(make_local(operator_key="another key, long enough too"), NEW)
    assert not works(make_local(), NEW)
    assert works(make_local(operator_key=NEW), NEW)


def test_keys_have_a_limit_and_a_least_length(operator):
    for number in range(1, MAX_KEYS):
        operator.post(KEYS, {"key": f"{NEW}{number}"})
    assert operator.refusal("POST", KEYS, {"key": NEW}) == (409, "too_many_keys")
    assert operator.refusal("POST", KEYS, {"key": "short"}) == (422, "invalid_request")
    assert operator.refusal("DELETE", f"{KEYS}/nothing") == (404, "not_found")
