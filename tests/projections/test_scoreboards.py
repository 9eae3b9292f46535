"""Scoreboards and ratings, from the stream of results."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from events.decider import Lane, plain
from hosting.results import RESULTS_ID, Placing, ResultPosted
from tests.rig.waiting import wait_until
from workers.jobs import look

BOARD = "/v1/scoreboards/tapas"


def resigned_game(winner, loser):
    table = loser.sit(winner.open("me", "open"))
    return loser.post(f"/v1/tables/{table['id']}/resign")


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
    streams = [f"table:{resigned_game(ana, loser)['id']}" for loser in (bo, cy)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda stream: look(local.services.bench, stream, Lane.QUICK), streams * 2))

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


def test_a_stand_in_that_wins_for_an_absent_player_leaves_them_last_in_the_ratings(local):
    local.fix_seeds()
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", clock={"seconds_per_prompt": 60}, options={"first_seat": 1})
    bo.sit(table)
    while (view := ana.look(table))["status"] == "playing":
        # Ana only ever plays the safe action, so the stand-in outscores her.
        state = local.stores.tables.load(table["id"]).state
        safe = view["prompt"] and plain(state.game.safe_action(state.state))
        ana.act(view, safe) if safe else local.skip(60)
    assert [(seat["rank"], seat["presence"]) for seat in view["result"]["seats"]] == [
        (2, "present"),
        (1, "away"),
    ]
    ratings = {row["name"]: row["rating"] for row in wait_until(lambda: ana.items(BOARD))}
    assert ratings["Ana"] > 1000 > ratings["Bo"]


@pytest.mark.parametrize("away", [2, 3, 4])
def test_a_last_place_shared_by_absent_players_lifts_none_of_them(local, away):
    players = local.players(*"ABCD")
    placings = tuple(Placing(one.id, 5, n + 1, n < away) for n, one in enumerate(players))
    local.stores.results.execute(RESULTS_ID, ResultPosted("t", "tapas", True, placings))
    ratings = {row["player"]: row["rating"] for row in local.api.items(BOARD)}
    assert max(ratings[one.id] for one in players[:away]) <= 1000
