"""The lobby, a player's own tables, quick match and rematches."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from stores import read_model
from tests.service.spec.conformance import held_to_the_spec
from usecases import matches

FOR_THREE = {"game": "tapas", "seats": 3}


def ids(tables):
    return [table["id"] for table in tables]


def test_the_lobby_lists_open_public_tables_newest_first(local):
    ana, tables = local.api.sign_up(), []
    for seats, terms in [
        (2, {}),
        (3, {"game": "bambam"}),
        (2, {"clock": {"seconds_per_prompt": 9}}),
    ]:
        tables.insert(0, ana.open(*["open"] * seats, **terms))
        local.skip(1)
    ana.open("me", "open", private=True)
    playing = ana.open("me", "bot:greedy")

    assert ids(local.api.items("/v1/tables", limit=1)) == ids(tables)
    assert ids(local.api.items("/v1/tables", game="tapas", limit=1)) == ids(tables[::2])
    assert ids(local.api.items("/v1/tables", seats=3)) == [tables[1]["id"]]
    assert ids(local.api.items("/v1/tables", clock=True)) == [tables[0]["id"]]
    assert ids(local.api.items("/v1/tables", status="playing")) == [playing["id"]]
    assert local.api.get("/v1/tables", limit=3)["next"] is None


def test_a_player_lists_their_own_tables_and_those_that_wait_for_them(local):
    ana, bo = local.players("Ana", "Bo")
    finished = local.play_out(ana.open("me", "bot:greedy", game="bambam"), ana)
    local.skip(1)
    mine = ana.open("me", "open", options={"first_seat": 0}, private=True)
    bo.sit(mine, invite=mine["invite"])
    left = bo.open("me", "open", "open")
    ana.sit(left)
    assert left["id"] in ids(ana.items("/v1/me/tables"))
    ana.ask("DELETE", f"/v1/tables/{left['id']}/seats/me")

    assert ids(ana.items("/v1/me/tables")) == [mine["id"], finished["id"]]
    assert ids(ana.items("/v1/me/tables", game="tapas")) == [mine["id"]]
    (listed,) = ana.items("/v1/me/tables", status="finished")
    assert listed == {field: finished[field] for field in listed}
    assert ids(ana.items("/v1/me/tables", waiting=True)) == [mine["id"]]
    assert bo.items("/v1/me/tables", waiting=True) == []
    assert ids(local.api.items(f"/v1/players/{ana.id}/tables")) == [finished["id"]]


def test_a_cursor_names_the_last_table_shown_and_not_one_passed_over(local):
    ana, tables = local.api.sign_up(), []
    for private in (False, True, False):
        tables.append(ana.open("me", "open", private=private))
        local.skip(1)
    path = f"/v1/players/{ana.id}/tables"
    assert local.api.get(path, limit=1)["next"].endswith(tables[2]["id"])
    assert ids(local.api.items(path, limit=1)) == ids(tables[::-2])


def test_a_page_that_stops_short_can_be_gone_on_from(local, monkeypatch):
    monkeypatch.setattr(read_model, "MOST_EXAMINED", 2)
    ana, tables = local.api.sign_up(), []
    for game in ("bambam", *["tapas"] * 5, "bambam"):
        tables.append(ana.open("me", "open", game=game))
        local.skip(1)
    for limit in (1, 9):
        assert ids(local.api.items("/v1/tables", game="bambam", limit=limit)) == ids(tables[::-6])


def test_quick_match_fills_one_table_at_a_time_and_seats_nobody_twice(local):
    players = local.players(*"ABCDEFG")

    def ask(player):
        return player.post("/v1/matches", FOR_THREE, key="k")["id"]

    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(ask, players * 3))
    assert found == found[:7] * 3
    tables = [local.api.get(f"/v1/tables/{id}") for id in set(found)]
    seated = [seat["player"] for table in tables for seat in table["seats"] if seat["player"]]
    assert sorted(seated) == sorted(player.id for player in players)
    assert sorted(table["status"] for table in tables) == ["open", "playing", "playing"]


def test_quick_match_keeps_games_and_sizes_apart(local):
    ana = local.api.sign_up()
    wishes = [FOR_THREE, FOR_THREE, FOR_THREE | {"seats": 2}, FOR_THREE | {"game": "bambam"}]
    assert len({ana.post("/v1/matches", wish)["id"] for wish in wishes}) == 3
    assert ana.refusal("POST", "/v1/matches", FOR_THREE | {"seats": 9}) == (422, "invalid_setup")


def test_bots_come_after_the_chosen_wait(local):
    ana = local.api.sign_up()
    table = ana.post("/v1/matches", FOR_THREE | {"bots_after_seconds": 60, "bot": "random"})
    local.skip(30)
    assert ana.look(table)["status"] == "open"
    local.skip(30)
    assert [seat["bot"] for seat in ana.look(table)["seats"]] == [None, "random", "random"]


def test_bots_come_early_to_a_table_that_would_expire_first(local):
    ana, bo = local.players("Ana", "Bo")
    ana.ask("DELETE", f"/v1/tables/{ana.post('/v1/matches', FOR_THREE)['id']}/seats/me")
    local.skip(local.services.settings.open_table_seconds - 300)
    table = bo.post("/v1/matches", FOR_THREE | {"bots_after_seconds": 3600})
    local.skip(300)
    assert bo.look(table)["status"] == "playing"


def test_a_cancelled_match_seats_nobody_and_calls_no_bots(local):
    ana, bo = local.players("Ana", "Bo")
    wish = FOR_THREE | {"bots_after_seconds": 60}
    table = ana.post("/v1/matches", wish, key="k")
    ana.ask("DELETE", f"/v1/tables/{table['id']}/seats/me")
    assert local.api.items("/v1/tables") == []
    assert ana.post("/v1/matches", wish, key="k")["you"] is None
    bo.post("/v1/matches", FOR_THREE)
    local.skip(120)
    assert [seat["name"] for seat in bo.look(table)["seats"]] == ["Bo", None, None]


def test_a_rematch_is_one_table_with_a_seat_kept_for_each_player(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    old = bo.sit(ana.open("me", "open", "bot:greedy", game="bambam", options={"modules": []}))
    path = f"/v1/tables/{old['id']}/rematch"
    assert ana.refusal("POST", path, {}) == (409, "not_over")
    for player in (ana, bo):
        player.post(f"/v1/tables/{old['id']}/resign")
    local.work()

    offered = bo.post(path)
    assert (offered["status"], offered["you"], offered["options"]) == ("open", 1, old["options"])
    assert ids(ana.items("/v1/me/tables", status="open")) == [offered["id"]]
    assert cy.items("/v1/tables") == []
    assert cy.refusal("POST", path, {}) == (403, "not_seated")
    assert cy.refusal("POST", f"/v1/tables/{offered['id']}/seats", {}) == (409, "table_full")

    bo.ask("DELETE", f"/v1/tables/{offered['id']}")
    again = ana.post(path)
    accepted = bo.post(path)
    assert (accepted["id"], accepted["status"]) == (again["id"], "playing")
    assert accepted["commitment"] != old["commitment"]


def test_a_retry_of_a_second_wish_takes_no_new_seat_once_the_first_is_gone(local):
    ana, bo = local.players("Ana", "Bo")
    for_two = FOR_THREE | {"seats": 2}
    first = ana.post("/v1/matches", for_two, key="first")
    assert ana.post("/v1/matches", for_two, key="second")["id"] == first["id"]
    ana.ask("DELETE", f"/v1/tables/{first['id']}/seats/me")
    assert ana.post("/v1/matches", for_two, key="second")["you"] is None

    for key in "third", "fourth":
        ana.post("/v1/matches", for_two, key=key)
    assert bo.post("/v1/matches", for_two)["status"] == "playing"
    assert ana.post("/v1/matches", for_two, key="fourth")["id"] == first["id"]
    assert ids(ana.items("/v1/me/tables")) == [first["id"]]


def rematch_path(local, ana, bo):
    old = bo.sit(ana.open("me", "open"))
    bo.post(f"/v1/tables/{old['id']}/resign")
    local.work()
    return f"/v1/tables/{old['id']}/rematch"


def test_a_late_retry_does_not_offer_a_cancelled_rematch_again(local):
    ana, bo = local.players("Ana", "Bo")
    path = rematch_path(local, ana, bo)
    offered = ana.post(path, key="k")
    ana.ask("DELETE", f"/v1/tables/{offered['id']}")
    assert ana.post(path, key="k")["status"] == "abandoned"
    assert bo.items("/v1/me/tables", status="open") == []


def test_a_player_whose_kept_seat_went_to_a_bot_is_told_so(local):
    ana, bo = held_to_the_spec(local).players("Ana", "Bo")
    path = rematch_path(local, ana, bo)
    ana.post(f"/v1/tables/{ana.post(path)['id']}/bots")
    assert bo.refusal("POST", path, {}) == (409, "table_full")


def test_a_rematch_costs_the_same_however_many_were_cancelled(local, monkeypatch):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open")
    bo.sit(table)
    ana.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    path, offers = f"/v1/tables/{table['id']}/rematch", []
    for number in range(20):
        offers.append(ana.post(path, key=f"offer {number}")["id"])
        ana.ask("DELETE", f"/v1/tables/{offers[-1]}")
    links = Mock(wraps=matches.derived_id)
    monkeypatch.setattr(matches, "derived_id", links)
    offer = ana.post(path)
    assert links.call_count == 1 and offer["id"] not in offers
    assert bo.post(path)["id"] == offer["id"]
    assert ana.post(path, key="offer 3")["id"] == offers[3]
