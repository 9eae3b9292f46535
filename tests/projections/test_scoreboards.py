"""Scoreboards and ratings, from the stream of results."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from events.decider import Lane
from hosting.players.commands import Erase
from hosting.results import RESULTS_ID, Placing, ResultPosted
from maintenance import rebuild as rebuilding
from maintenance.audit.streams import Audit
from maintenance.rebuild import rebuild
from projections import scoreboards
from projections.projector import project_round, wait_for_projections
from stores.leases import Leases
from tests.projections.games import game_with_an_absence, resigned_game, take_turns
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk
from workers.jobs import look

BOARD = "/v1/scoreboards/tapas"


def figures(local, *columns):
    local.work()
    return {row["name"]: tuple(map(row.get, columns)) for row in local.api.items(BOARD, limit=2)}


def is_sound(local):
    wait_until(lambda: local.stores.feed.oldest() is None, "the projector to catch up")
    return list(Audit(local.stores).faults()) == []


def test_a_game_against_house_bots_counts_but_is_not_rated(local):
    ana = local.api.sign_up()
    score = local.play_out(ana.open("me", "bot:random"), ana)["result"]["seats"][0]
    (row,) = ana.items(BOARD)
    assert (row["player"], row["name"], row["games"]) == (ana.id, "Ana", 1)
    assert (row["wins"], row["average_score"]) == (score["rank"] == 1, score["score"])
    assert (row["rating"], row["rated_games"]) == (1000, 0)
    assert ana.items("/v1/scoreboards/bambam") == []


def test_two_games_that_end_at_once_both_count_towards_the_rating(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    tables = {loser: loser.sit(ana.open("me", "open")) for loser in (bo, cy)}
    for loser, table in tables.items():
        take_turns(local, table, ana, loser)
    for loser, table in tables.items():
        loser.post(f"/v1/tables/{table['id']}/resign")
    streams = [f"table:{table['id']}" for table in tables.values()]
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda stream: look(local.services.worker_context, stream, Lane.QUICK), streams * 2
            )
        )

    rows = ana.items(BOARD, limit=1)
    assert [(row["position"], row["games"], row["wins"]) for row in rows] == [
        (1, 2, 2),
        (2, 1, 0),
        (3, 1, 0),
    ]
    assert ana.get(f"{BOARD}/players/{rows[2]['player']}") == rows[2]
    second, first = ana.items(f"{BOARD}/players/{ana.id}/history")
    assert 1000 < first["rating"] < second["rating"] == rows[0]["rating"]
    assert second["change"] == second["rating"] - first["rating"]


def test_a_result_that_is_posted_twice_counts_once(local):
    ana = local.api.sign_up()
    for table in ("one", "two", "one"):
        posting = ResultPosted(table, "tapas", False, (Placing(ana.id, 5, 1),))
        local.stores.results.execute(RESULTS_ID, posting)
    assert local.stores.results.load(RESULTS_ID).version == 3
    assert ana.items(BOARD)[0]["games"] == 2


def test_an_unknown_game_has_no_scoreboard(local):
    assert local.api.refusal("GET", "/v1/scoreboards/chess") == (404, "not_found")


def test_an_absent_player_is_last_in_the_result_the_wins_and_the_rating(local):
    present, away = game_with_an_absence(local, *local.players("Ana", "Bo"))["result"]["seats"]
    assert away["presence"] == "away" and away["score"] > present["score"]
    assert (present["rank"], away["rank"]) == (1, 2)
    assert is_sound(local)
    assert figures(local, "wins", "rating") == {"Ana": (1, 1138), "Bo": (0, 927)}


def test_a_resignation_before_each_has_had_a_turn_is_no_win_and_is_not_rated(local):
    ana, bo = local.players("Ana", "Bo")
    resigned_game(local, ana, bo, played=False, private=True)
    shown = figures(local, "games", "wins", "rated_games", "rating")
    assert shown == {"Ana": (1, 0, 0, 1000), "Bo": (1, 0, 0, 1000)}
    assert ana.items(f"{BOARD}/players/{ana.id}/history") == []


def test_nor_is_a_table_that_a_host_ends_unplayed(local, monkeypatch):
    monkeypatch.setattr("service.api.tournaments.rounds.PAIRING_SECONDS", 0)
    desk = Desk(local.api, rounds=1)
    desk.enter(*local.players(*"ABCDEFGH"))
    desk.post("/start")
    local.work()
    for table in desk.look()["rounds"][0]["tables"]:
        desk.post(f"/tables/{table['id']}/end", {"reason": "Closing time"})
    shown = figures(local, "wins", "rated_games", "rating")
    assert shown == dict.fromkeys("ABCDEFGH", (0, 0, 1000))


def test_players_with_no_rated_game_come_after_those_who_lost_one(local):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    local.play_out(cy.open("me", "bot:random"), cy)
    resigned_game(local, ana, bo)
    assert figures(local, "position") == {"Ana": (1,), "Bo": (2,), "Cy": (3,)}
    assert cy.get(f"{BOARD}/players/{cy.id}")["position"] == 3


@pytest.fixture
def ladder(local):
    """Five players, of whom each has beaten all the later ones."""
    players = local.players(*"ABCDE")
    for winner, loser in combinations(players, 2):
        resigned_game(local, winner, loser)
    assert list(figures(local)) == list("ABCDE")
    return players


def test_erased_players_leave_the_scoreboard_and_the_rest_close_up(local, ladder):
    a, _, c, _, e = ladder
    ratings = figures(local, "rating")
    for player in (a, c):
        player.ask("DELETE", "/v1/me")
    for _ in range(2):
        assert figures(local, "position") == {"B": (1,), "D": (2,), "E": (3,)}
        assert figures(local, "rating").items() < ratings.items()
        assert e.get(f"{BOARD}/players/{e.id}")["position"] == 3
        assert e.refusal("GET", f"{BOARD}/players/{a.id}") == (404, "not_found")
        assert is_sound(local)
        rebuild(local.stores)


def test_a_game_that_is_scored_after_an_erasure_does_not_bring_the_player_back(local):
    ana, bo = local.players("Ana", "Bo")
    resigned_game(local, ana, bo)
    ana.ask("DELETE", "/v1/me")
    assert figures(local, "position", "rating") == {"Bo": (1, 927)}


def test_nor_does_a_count_that_began_before_the_erasure(local, monkeypatch):
    ana, bo = local.players("Ana", "Bo")
    resigned_game(local, ana, bo)
    local.close()
    local.work()
    stores, leases = local.stores, Leases(local.stores.redis)
    leases.renew()

    def erased_meanwhile(*arguments, writes_for=scoreboards.writes_for):
        writes = writes_for(*arguments)
        monkeypatch.setattr(scoreboards, "writes_for", writes_for)
        stores.players.execute(ana.id, Erase(), ana.id)
        with monkeypatch.context() as patch:
            patch.setattr(stores.feed, "changed", lambda *_: [f"player:{ana.id}"])
            project_round(stores, leases.partitions, leases.owner)
        return writes

    monkeypatch.setattr(scoreboards, "writes_for", erased_meanwhile)
    project_round(stores, leases.partitions, leases.owner)
    assert stores.read_model.live().count(scoreboards.board_index("tapas")) == 1


def test_nor_does_a_rebuild_that_had_counted_their_games(local, ladder, monkeypatch):
    def erase_after(stores, generation, count=rebuilding._count_results):
        count(stores, generation)
        monkeypatch.setattr(rebuilding, "_count_results", count)
        ladder[0].ask("DELETE", "/v1/me")
        wait_for_projections(stores)

    monkeypatch.setattr(rebuilding, "_count_results", erase_after)
    # The old generation cannot tell at which place the new one lists the player.
    local.stores.redis.delete(f"{local.stores.read_model.live().prefix}tallies")
    rebuild(local.stores)
    assert figures(local, "position") == {"B": (1,), "C": (2,), "D": (3,), "E": (4,)}
    assert is_sound(local)


def test_an_audit_takes_an_erasure_that_is_not_yet_projected_for_no_fault(local, ladder):
    local.close()
    local.stores.players.execute(ladder[0].id, Erase(), ladder[0].id)
    audit = Audit(local.stores)
    assert (list(audit.faults()), audit.waiting) == ([], {f"player:{ladder[0].id}"})


def test_a_history_shows_private_tables_to_the_player_alone(local, monkeypatch):
    # Each page then ends at the first row that it examines, shown or not.
    monkeypatch.setattr("stores.read_model.MOST_EXAMINED", 1)
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    ids = [resigned_game(local, ana, bo, private=n % 2 == 0)["id"] for n in range(5)]
    local.work()
    path = f"{BOARD}/players/{ana.id}/history"
    assert [row["table"] for row in ana.items(path)] == ids[::-1]
    for stranger in (local.api, cy):
        assert [row["table"] for row in stranger.items(path)] == [ids[3], ids[1]]
        page = stranger.get(path, limit=1)
        while page["next"]:
            assert not any(id in page["next"] for id in ids[::2])
            page = stranger.get(path, limit=1, cursor=page["next"])


@pytest.mark.parametrize("away", [2, 3, 4])
def test_a_last_place_shared_by_absent_players_lifts_none_of_them(local, away):
    players = local.players(*"ABCD")
    placings = tuple(Placing(one.id, 5, n + 1, n < away) for n, one in enumerate(players))
    local.stores.results.execute(RESULTS_ID, ResultPosted("t", "tapas", True, placings))
    ratings = {row["player"]: row["rating"] for row in local.api.items(BOARD)}
    assert max(ratings[one.id] for one in players[:away]) <= 1000
