"""Who gets a table's record, and when."""

import json

from tests.hosting.records.tampering import examined


def path_of(table):
    return f"/v1/tables/{table['id']}/record"


def test_a_finished_games_record_holds_each_receipt_that_a_player_saw(local):
    ana, bo = local.players("Ana", "Bo")
    opened = ana.open("me", "open", "bot:random")
    seated = bo.sit(opened, entropy="dice")
    end = local.play_out(opened, ana, bo)

    record = local.api.get(path_of(end))
    finding = examined(record, opened["receipt"], seated["receipt"], end["receipt"])
    assert [at.version for at in finding.receipts.values()] == [1, 2, end["version"]]
    assert record["entries"][0]["opening"]["commitment"] == opened["commitment"]
    assert record["result"] == end["result"]
    assert record["unchecked_names"] == {ana.id: "Ana", bo.id: "Bo"}


def test_there_is_no_record_before_the_end(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open")
    assert ana.refusal("GET", path_of(table)) == (409, "not_over")
    bo.sit(table)
    assert ana.refusal("GET", path_of(table)) == (409, "not_over")
    assert ana.refusal("GET", path_of({"id": "a" * 16})) == (404, "not_found")


def test_a_game_abandoned_in_play_has_a_record(local):
    ana, bo = local.players("Ana", "Bo")
    table = bo.sit(ana.open("me", "open"))
    local.skip(31 * 24 * 3600)
    record = local.api.get(path_of(table))
    assert (record["status"], record["result"]) == ("abandoned", None)
    assert examined(record).verdict == "sound"


def test_a_private_tables_record_is_for_its_players(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    table = ana.open("me", "open", private=True)
    bo.sit(table, invite=table["invite"])
    ana.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    assert bo.get(path_of(table)) == ana.get(path_of(table))
    for stranger in (cy, local.api):
        assert stranger.refusal("GET", path_of(table)) == (403, "private_table")


def test_a_record_names_no_erased_player_and_is_still_sound(local):
    ana = local.api.sign_up("Anastasia")
    table = ana.open("me", "open")
    ana.ask("DELETE", f"/v1/tables/{table['id']}")
    ana.ask("DELETE", "/v1/me")
    record = local.api.get(path_of(table))
    assert "Anastasia" not in json.dumps(record)
    assert examined(record).verdict == "sound"
