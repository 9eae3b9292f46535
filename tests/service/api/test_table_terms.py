"""What a table, a quick match or a tournament may choose beside the game's options."""

from maintenance.rebuild import rebuild
from tests.service.api.tournaments.desk import Desk

DAY = {"seconds_per_prompt": 86400}


def resign_after_a_turn_each(local, table, *players):
    for player in players * 2:
        if (view := player.look(table))["prompt"]:
            player.act(view, next(a for a in view["prompt"]["actions"] if a["type"] == "discard"))
    players[-1].post(f"/v1/tables/{table['id']}/resign")
    local.work()


def board(local):
    rows = local.api.items("/v1/scoreboards/tapas")
    return {row["name"]: (row["games"], row["wins"], row["rated_games"]) for row in rows}


def test_an_unrated_table_and_its_rematch_move_no_rating(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", rated=False)
    assert [one["rated"] for one in bo.items("/v1/tables")] == [False]
    resign_after_a_turn_each(local, bo.sit(table), ana, bo)
    assert board(local) == {"Ana": (1, 1, 0), "Bo": (1, 0, 0)}
    assert ana.post(f"/v1/tables/{table['id']}/rematch")["rated"] is False

    resign_after_a_turn_each(local, bo.sit(ana.open("me", "open", rated=True)), ana, bo)
    assert board(local) == {"Ana": (2, 2, 1), "Bo": (2, 0, 1)}
    rebuild(local.stores)
    assert board(local) == {"Ana": (2, 2, 1), "Bo": (2, 0, 1)}


def test_an_unrated_tournament_has_unrated_tables(local):
    ana, bo = local.players("Ana", "Bo")
    desk = Desk(local.api, rated=False, table_size={"min": 2, "preferred": 2, "max": 2})
    desk.enter(ana, bo)
    desk.post("/start")
    local.work()
    assert desk.look()["rated"] is False
    resign_after_a_turn_each(local, desk.look()["rounds"][0]["tables"][0], ana, bo)
    assert board(local) == {"Ana": (1, 1, 0), "Bo": (1, 0, 0)}


def test_only_equal_wishes_meet(local):
    groups = [
        [{}, {"options": {"wrong_dish": "casual"}, "clock": {"seconds_per_prompt": 60}}],
        [{"clock": DAY}, {"clock": DAY, "rated": True}],
        [{"clock": None}] * 2,
        [{"rated": False}] * 2,
        [{"options": {"modules": mix}} for mix in (["items", "guguk"], ["guguk", "items"])],
    ]

    def ask(wish):
        return local.api.sign_up().post("/v1/matches", {"game": "bambam", "seats": 2} | wish)

    waiting = [ask(first) for first, _ in groups]
    assert [table["status"] for table in waiting] == ["open"] * len(groups)
    assert [ask(second)["id"] for _, second in groups] == [table["id"] for table in waiting]
    assert [table["clock"] for table in waiting[1:3]] == [DAY, None]
    assert waiting[4]["options"]["modules"] == ["items", "guguk"]
    assert all(local.stores.redis.ttl(key) > 0 for key in local.stores.redis.keys("*:match:*"))
