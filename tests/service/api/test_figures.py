"""A player's history: tables by opponent and date, places, and head to head."""

from io import BytesIO

from hosting.results import Placing, ResultPosted
from maintenance.audit.streams import Audit
from maintenance.backup.back_up import back_up
from maintenance.backup.restore import restore
from maintenance.rebuild import rebuild
from projections.figures import figure_writes
from tests.projections.games import resigned_game
from tests.rig.api import Api


def places(caller, player):
    return {
        row["game"]: row["places"]
        for row in caller.items(f"/v1/players/{player.id}/figures", limit=1)
    }


def head_to_head(caller, player, **query):
    rows = caller.items(f"/v1/players/{player.id}/head-to-head/tapas", limit=1, **query)
    return [(row["name"], row["ahead"], row["level"], row["behind"]) for row in rows]


def test_figures_count_played_games_and_private_ones_only_for_the_player(local):
    ana, bo, cy, di = local.players("Ana", "Bo", "Cy", "Di")
    resigned_game(local, ana, cy)
    resigned_game(local, ana, bo)
    resigned_game(local, bo, ana, rated=False)
    resigned_game(local, ana, bo, private=True)
    resigned_game(local, di, ana, private=True, game="bambam")
    resigned_game(local, ana, di, played=False)
    local.work()

    def check():
        assert places(ana, ana) == {"bambam": [0, 1], "tapas": [3, 1]}
        assert places(bo, ana) == {"tapas": [2, 1]} and places(ana, di) == {}
        assert head_to_head(ana, ana) == [("Bo", 2, 0, 1), ("Cy", 1, 0, 0)]
        assert head_to_head(bo, bo) == [("Ana", 1, 0, 2)]
        assert head_to_head(cy, ana) == [("Bo", 1, 0, 1), ("Cy", 1, 0, 0)]
        assert head_to_head(cy, ana, opponent=bo.id) == [("Bo", 1, 0, 1)]
        path = f"/v1/players/{ana.id}/head-to-head/bambam"
        assert cy.items(path) == cy.items(path, opponent=di.id) == []
        assert list(Audit(local.stores).faults()) == []

    check()
    rebuild(local.stores)
    check()


def test_figures_invitations_and_orders_come_back_from_a_backup(local):
    ana, bo = local.players("Ana", "Bo")
    resigned_game(local, ana, bo)
    local.work()
    table = ana.open("me", f"player:{bo.id}", auto_pass=True, rated=False)
    table = ana.ask("PUT", f"/v1/tables/{table['id']}/orders", {"orders": ["decline_trades"]})
    file = BytesIO()
    back_up(local.stores, file)
    local.stores.redis.flushall()
    file.seek(0)
    assert restore(local.stores, file).damaged == []
    assert ana.look(table) == table
    assert [one["id"] for one in bo.items("/v1/me/tables", invited=True)] == [table["id"]]
    assert head_to_head(ana, ana) == [("Bo", 1, 0, 0)]


def test_a_voided_game_leaves_the_figures(make_local):
    key = "an operator's key, long enough"
    local = make_local(operator_key=key)
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    resigned_game(local, bo, ana)
    voided = [resigned_game(local, ana, other) for other in (bo, cy)]
    local.work()
    assert places(bo, ana) == {"tapas": [2, 1]}
    for table in voided:
        path = f"/v1/operator/tables/{table['id']}/void"
        Api(local.api.http, key).post(path, {"reason": "Collusion"})
    local.work()
    for _ in range(2):
        assert (places(bo, ana), places(cy, cy)) == ({"tapas": [0, 1]}, {})
        assert head_to_head(ana, ana) == head_to_head(cy, ana) == [("Bo", 0, 0, 1)]
        rebuild(local.stores)


def test_a_tie_is_level_and_a_game_that_is_taken_out_leaves_nothing():
    ranks = {"a": 1, "b": 1, "c": 3}
    game = ResultPosted("t", "tapas", True, tuple(Placing(p, 0, r) for p, r in ranks.items()))

    def documents(*games):
        writes = list(figure_writes(lambda _, ids, kind: [None] * len(ids), games))
        lists = [write for write in writes if write[0] == "ZADD"]
        return {w[1:3]: w[3] for w in writes if w[0] == "HSET"}, lists

    counted, _ = documents((game, 1))
    assert counted["meetings:tapas:a", "b"] == counted["meetings:tapas:b", "a"] == "[[0,1],[0,1]]"
    assert counted["meetings:tapas:c", "a"] == counted["places", "tapas:c"] == "[[0,0,1],[0,0,1]]"
    assert documents((game, 1), (game, -1)) == ({}, [])


def test_each_reader_has_opponents_in_order_of_the_games_that_they_may_see(local):
    ana, bo, cy, di = local.players("Ana", "Bo", "Cy", "Di")
    for opponent, private in [(bo, False), *[(cy, False)] * 2, *[(bo, True)] * 2, (di, True)]:
        resigned_game(local, ana, opponent, private=private)
    local.work()
    assert head_to_head(ana, ana) == [("Bo", 3, 0, 0), ("Cy", 2, 0, 0), ("Di", 1, 0, 0)]
    assert head_to_head(di, ana) == [("Cy", 2, 0, 0), ("Bo", 1, 0, 0)]


def test_tables_are_filtered_by_opponent_and_date(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    tables = []
    for opponent in bo, cy, bo, bo:
        tables.append(opponent.sit(ana.open("me", "open")))
        ana.items("/v1/me/tables")
        local.pass_time(86400)
    times = [table["created_at"] for table in tables]

    for path in "/v1/me/tables", f"/v1/players/{ana.id}/tables":

        def found(path=path, **query):
            return [times.index(one["created_at"]) for one in ana.items(path, limit=1, **query)]

        assert found(opponent=bo.id) == [3, 2, 0] and found(opponent=ana.id) == []
        assert found(since=times[1]) == found(since=times[1][:10]) == [3, 2, 1]
        assert found(before=times[2]) == [1, 0]
        assert found(since=times[1], before=times[3], opponent=bo.id) == [2]
        assert found(since="0001-01-01", before="9999-12-31") == [3, 2, 1, 0]
        assert found(before="1900-01-01") == found(since=times[2], before=times[1]) == []
        assert ana.refusal("GET", path, since="yesterday") == (422, "invalid_request")


def test_a_players_scores_are_their_rows_of_the_scoreboards_that_they_are_on(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    resigned_game(local, ana, bo)
    resigned_game(local, bo, ana, private=True, game="bambam")
    local.work()
    rows = [
        cy.get(f"/v1/scoreboards/{game}/players/{ana.id}") | {"game": game}
        for game in ("bambam", "tapas")
    ]
    assert cy.items(f"/v1/players/{ana.id}/scores", limit=1) == rows
    ana.ask("DELETE", "/v1/me")
    assert cy.items(f"/v1/players/{ana.id}/scores") == cy.items(f"/v1/players/{cy.id}/scores") == []
