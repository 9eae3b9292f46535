"""Entering, checking in, dropping and rejoining, through the API."""

from concurrent.futures import ThreadPoolExecutor

from hosting.tournaments.sign_up import MAX_REJOINS


def test_one_person_entering_from_several_devices_at_once_is_one_entrant(local, desk):
    (ana,) = local.players("Ana")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(desk.enter, [ana] * 4)) == [["e1"]] * 4
    assert [(one["name"], one["status"]) for one in desk.entrants()] == [("Ana", "active")]
    assert desk.look(ana)["you"]["id"] == "e1"


def test_a_rush_for_the_last_places_stays_within_the_cap(local, make_desk):
    desk, players = make_desk(cap=3), local.players(*"ABCDEF")
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda one: one.send("POST", f"{desk.path}/entrants", {}), players)
    assert sorted(reply.status_code for reply in replies) == [201] * 3 + [409] * 3


def test_the_invite_code_is_shown_to_officials_and_lets_a_player_in(local, make_desk):
    desk, (ana,) = make_desk(invite_only=True), local.players("Ana")
    assert desk.look(ana)["invite"] is None
    assert desk.refusal("/entrants", {"invite": "guess"}, ana) == (403, "not_invited")
    assert desk.post("/entrants", {"invite": desk.look()["invite"]}, ana)["name"] == "Ana"


def test_the_host_enters_house_bots_and_outside_bots_enter_themselves(local, desk):
    wish = {"bot": "greedy", "name": "Gus"}
    assert desk.post("/entrants", wish, key="k") == desk.post("/entrants", wish, key="k")
    outsider = local.api.sign_up("Deep Fry", outside_bot=True)
    desk.enter(outsider)
    assert desk.refusal("/entrants", wish, outsider) == (403, "not_host")
    assert desk.refusal("/entrants", {"bot": "oracle"}) == (422, "invalid_setup")
    entrants = [(one["name"], one["bot"], one["outside_bot"]) for one in desk.entrants()]
    assert entrants == [("Gus", "greedy", False), ("Deep Fry", None, True)]


def test_an_entrant_checks_in_drops_and_rejoins(local, make_desk):
    desk, (ana, ben) = make_desk(check_in=True), local.players("Ana", "Ben")
    assert desk.post("/entrants", by=ana)["status"] == "registered"
    steps = [desk.post(f"/entrants/me/{step}", by=ana) for step in ("check-in", "drop", "rejoin")]
    assert [step["status"] for step in steps] == ["active", "dropped", "active"]
    assert desk.refusal("/entrants/e1/drop", by=ben) == (403, "not_official")
    assert desk.refusal("/entrants/me/drop", by=ben) == (404, "not_found")


def test_the_entrants_come_in_pages(desk):
    entered = desk.bots(5)
    assert [one["id"] for one in desk.host.items(f"{desk.path}/entrants", limit=2)] == entered
    assert desk.refusal("/entrants", method="GET", cursor="x") == (422, "invalid_request")


def test_an_erased_entrant_leaves_no_name_behind(local, desk):
    (ana,) = local.players("Anastasia")
    desk.enter(ana)
    desk.roster("name\nBenedicta")
    ana.ask("DELETE", "/v1/me")
    assert desk.host.items(f"{desk.path}/entrants")[0]["name"] == "Erased player"
    log = repr(list(local.stores.log.read(f"tournament:{desk.id}")))
    assert "Anastasia" not in log and "Benedicta" not in log


def test_an_entrant_can_rejoin_only_so_often(local, desk):
    ana = local.api.sign_up()
    desk.enter(ana)
    for _ in range(MAX_REJOINS):
        desk.post("/entrants/me/drop", by=ana)
        desk.post("/entrants/me/rejoin", by=ana)
    assert desk.post("/entrants/me/rejoin", by=ana)["status"] == "active"
    desk.post("/entrants/me/drop", by=ana)
    for path in "/entrants/me/rejoin", "/entrants/me/check-in", "/entrants":
        assert desk.refusal(path, by=ana) == (409, "tournament_limit")
    assert desk.refusal("/entrants/e1/rejoin") == (409, "tournament_limit")
