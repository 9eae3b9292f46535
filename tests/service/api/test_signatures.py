"""The service's keys, and what they sign. PyJWT stands in for any JOSE library."""

import io
import json

import jwt
import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from hosting.signing.jws import KeySet
from hosting.tables.dealing import pledge_of
from maintenance.audit.streams import Audit
from maintenance.backup.back_up import back_up
from maintenance.backup.restore import restore
from service.cli import main
from tests.rig.commands import run
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk


def claims_in(jws, keys):
    key = jwt.PyJWKSet.from_dict(keys)[jwt.get_unverified_header(jws)["kid"]]
    return jwt.decode(jws, key, algorithms=["EdDSA"])


def key_of(jws):
    return jwt.get_unverified_header(jws)["kid"]


def cancelled_table(ana):
    path = f"/v1/tables/{ana.open('me', 'open')['id']}"
    ana.ask("DELETE", path)
    return f"{path}/record"


def key_file(folder, name="key.pem"):
    pem = Ed25519PrivateKey.generate().private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / name).write_bytes(pem)
    return folder / name


def test_a_receipt_states_all_that_shapes_the_deal_and_no_revealed_entropy(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    table = ana.open("me", "open", "open", "bot:random", pledge=pledge_of("Ana's"))
    bo.sit(table, entropy="in the clear")
    cy.sit(table, pledge=pledge_of("Cy's"))
    table = cy.post(f"/v1/tables/{table['id']}/entropy", {"entropy": "Cy's"})

    jws = local.api.get(f"/v1/tables/{table['id']}/receipt")["jws"]
    claims = claims_in(jws, local.api.get("/v1/keys"))
    assert len(claims.pop("setup")) == 64
    assert claims == {
        **{key: table[key] for key in ("version", "receipt", "commitment", "game", "options")},
        "table": table["id"],
        "pledges": [pledge_of("Ana's"), None, pledge_of("Cy's"), None],
        "awaiting": [0],
        "seats": [
            {"player": ana.id, "bot": None, "entropy": ""},
            {"player": bo.id, "bot": None, "entropy": "in the clear"},
            {"player": cy.id, "bot": None, "entropy": ""},
            {"player": None, "bot": "random", "entropy": ""},
        ],
    }


def test_a_tournaments_record_is_signed_and_so_is_each_game_in_it(local):
    desk = Desk(local.api, rounds=1)
    for _ in range(3):
        desk.post("/entrants", {"bot": "random"})
    desk.post("/start")
    local.work()
    record, keys = desk.host.get(f"{desk.path}/record"), local.api.get("/v1/keys")
    for log in record, *record["tables"]:
        last = log["entries"][-1]
        assert claims_in(log["signature"], keys) == {
            "record": log["record"],
            log["record"]: log["id"],
            "version": last["version"],
            "receipt": last["hash"],
            "commitment": log["entries"][0]["opening"]["commitment"],
        }


def test_every_process_has_the_same_key_and_a_replaced_one_still_checks(make_local, redis_url):
    one, other = make_local(), make_local()
    path = cancelled_table(one.api.sign_up())
    old = one.api.get(path)["signature"]
    assert other.api.get(path)["signature"] == old

    replaced = CliRunner().invoke(main, ["keys", "--replace", "--redis-url", redis_url])
    new, keys = other.api.get(path)["signature"], one.api.get("/v1/keys")
    assert json.loads(replaced.stdout) == keys
    assert [key["kid"] for key in keys["keys"]] == [key_of(new), key_of(old)]
    assert claims_in(old, keys) == claims_in(new, keys)
    assert list(Audit(one.stores).faults()) == []


def test_a_restore_brings_the_keys_back_over_the_one_that_a_new_service_made(local):
    path = cancelled_table(local.api.sign_up())
    local.api.get(path)
    local.stores.keyring.replace()
    keys, record, file = local.api.get("/v1/keys"), local.api.get(path), io.BytesIO()
    back_up(local.stores, file)

    local.stores.redis.flushall()
    assert local.api.get("/v1/keys") != keys
    restore(local.stores, io.BytesIO(file.getvalue()))
    assert (local.api.get("/v1/keys"), local.api.get(path)) == (keys, record)


def test_an_operators_key_signs_alone_and_stays_listed_once_it_is_changed(
    make_local, tmp_path, redis_url
):
    first = make_local(signing_key_file=key_file(tmp_path))
    path = cancelled_table(first.api.sign_up())
    old = first.api.get(path)["signature"]
    private = serialization.load_pem_private_key((tmp_path / "key.pem").read_bytes(), None)
    assert jwt.decode(old, private.public_key(), algorithms=["EdDSA"])["record"] == "table"

    second = make_local(signing_key_file=key_file(tmp_path))
    new = second.api.get(path)["signature"]
    listed = json.loads(CliRunner().invoke(main, ["keys", "--redis-url", redis_url]).stdout)
    assert listed == second.api.get("/v1/keys")
    assert [key["kid"] for key in listed["keys"]] == [key_of(new), key_of(old)]


@pytest.mark.slow
def test_the_key_is_made_at_the_first_start_so_that_any_backup_has_it(serve, tmp_path):
    def backed_up():
        return run("backup", str(tmp_path / "backup"), data_dir=tmp_path / "data").stdout

    wait_until(lambda: backed_up() == "Backed up 1 keyring.\n", "a backup with the key")


@pytest.mark.parametrize(("text", "cause"), [(None, "No such file"), ("junk", "openssl genpkey")])
def test_a_bad_key_file_stops_the_start_and_names_the_cause(tmp_path, text, cause):
    if text:
        (tmp_path / "key").write_text(text)
    env = {"SOBREMESA_SIGNING_KEY_FILE": str(tmp_path / "key")}
    result = CliRunner().invoke(main, ["serve", "--data-dir", str(tmp_path / "data")], env=env)
    assert (result.exit_code, cause in result.output) == (2, True)


def test_a_keys_id_is_its_thumbprint():
    """The example of RFC 8037, appendix A.3."""
    key = {"crv": "Ed25519", "x": "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo", "kid": "a lie"}
    [read] = KeySet.read(json.dumps({"keys": [{"kty": "RSA"}, key]}).encode()).keys
    assert read.kid == "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k"
