"""Clocks, timeouts, outages, resigning and tables that nobody tends."""

import pytest

from events.times import millis, now
from hosting.tables.setup import DAY

CLOCK = 60


@pytest.fixture
def seated(local):
    """Makes players, and a table at which the first is asked."""

    def seated(count=2, clock=CLOCK):
        players = local.players(*"ABCD"[:count])
        table = players[0].open(
            *["open"] * count,
            game="bambam",
            options={"first_seat": 0, "modules": []},
            clock=clock and {"seconds_per_prompt": clock},
        )
        for player in players:
            player.sit(table)
        return *players, players[0].look(table)

    return seated


def types(caller, table):
    return [event["type"] for event in caller.events(table)]


def let_time_out(local, table, absent, present, times):
    """The present player answers at once, until the absent one has timed out so many more times."""
    goal = types(absent, table).count("prompt_timed_out") + times
    while types(absent, table).count("prompt_timed_out") < goal:
        view = present.look(table)
        present.act(view) if view["prompt"] else local.skip(CLOCK)


def until_asked(table, player, other):
    while not (view := player.look(table))["prompt"]:
        other.act(other.look(table))
    return view


def test_a_deadline_is_absolute_and_starts_with_its_prompt(local, seated):
    ana, _, table = seated()
    assert millis(table["deadline"]) - millis(table["updated_at"]) == CLOCK * 1000
    local.skip(CLOCK - 10)
    assert ana.look(table) == table
    moved = ana.act(table)
    assert millis(moved["deadline"]) - millis(moved["updated_at"]) == CLOCK * 1000


def test_a_timeout_plays_a_safe_move_and_is_marked(local, seated):
    ana, _, table = seated()
    local.skip(CLOCK)
    entry = local.stores.tables.load(table["id"]).entry
    assert (entry.version, entry.by, entry.action["type"]) == (
        table["version"] + 1,
        None,
        "time_out",
    )
    assert ana.events(table, after=table["version"])[0]["text"] == "A runs out of time."


def test_an_outage_longer_than_the_clock_costs_nobody_a_turn(local, seated):
    ana, _, table = seated()
    local.skip(10 * CLOCK, down=True)
    after = ana.look(table)
    assert after["prompt"] == table["prompt"]
    assert millis(after["deadline"]) - now() > CLOCK * 1000 / 2
    assert "prompt_timed_out" not in types(ana, table)
    local.skip(CLOCK + 1)
    assert types(ana, table).count("prompt_timed_out") == 1


def test_a_short_outage_is_given_back_once(local, seated):
    ana, _, table = seated(clock=3600)
    local.skip(600, down=True)
    local.skip(3000)
    gained = millis(ana.look(table)["deadline"]) - millis(table["deadline"])
    assert 600_000 <= gained < 660_000
    local.skip(660)
    assert types(ana, table).count("deadline_extended") == 1
    assert types(ana, table).count("prompt_timed_out") == 1


def test_after_three_timeouts_a_bot_plays_until_the_player_returns(local, seated):
    ana, bo, table = seated()
    let_time_out(local, table, ana, bo, 3)
    assert bo.look(table)["seats"][0]["presence"] == "away"
    waiting = until_asked(table, ana, bo)
    local.skip(1)
    assert local.stores.tables.load(table["id"]).entry.action["type"] == "bot_move"
    assert waiting["deadline"] is None

    ana.post(f"/v1/tables/{table['id']}/return")
    asked = until_asked(table, ana, bo)
    local.skip(CLOCK / 2)
    assert ana.look(table) == asked and asked["seats"][0]["presence"] == "present"


def test_answering_brings_an_away_player_back(local, seated):
    ana, bo, table = seated()
    let_time_out(local, table, ana, bo, 3)
    assert ana.act(until_asked(table, ana, bo))["seats"][0]["presence"] == "present"


def test_only_timeouts_in_a_row_count(local, seated):
    ana, bo, table = seated()
    let_time_out(local, table, ana, bo, 2)
    ana.act(until_asked(table, ana, bo))
    let_time_out(local, table, ana, bo, 2)
    assert bo.look(table)["seats"][0]["presence"] == "present"


def test_a_table_whose_people_have_all_gone_is_played_out(local, seated):
    ana, _, table = seated()
    while (table := ana.look(table))["status"] == "playing":
        local.skip(CLOCK)
    assert {seat["presence"] for seat in table["result"]["seats"]} == {"away"}
    assert types(ana, table).count("prompt_timed_out") == 6


def test_a_table_with_no_clock_is_abandoned_after_a_month_of_silence(local, seated):
    ana, _, table = seated(clock=None)
    local.skip(29 * DAY)
    assert ana.look(table) == table
    local.skip(DAY)
    after = ana.look(table)
    assert (after["status"], after["result"], after["prompt"]) == ("abandoned", None, None)


def test_an_open_table_that_never_fills_expires(local):
    ana = local.api.sign_up()
    table = ana.open("me", "open")
    local.skip(DAY)
    assert ana.events(table)[-1]["cause"] == "never_filled"
    assert local.api.items("/v1/tables") == []


def test_a_player_who_resigns_ranks_last_while_the_others_play_on(local, seated):
    ana, bo, cy, table = seated(3)
    resigned = ana.post(f"/v1/tables/{table['id']}/resign")
    assert (resigned["status"], resigned["prompt"]) == ("playing", None)
    assert ana.post(f"/v1/tables/{table['id']}/resign") == resigned
    assert ana.refusal("POST", f"/v1/tables/{table['id']}/return", {}) == (409, "already_resigned")
    own, *others = local.play_out(table, bo, cy)["result"]["seats"]
    assert own["rank"] == 3 and all(seat["rank"] < 3 for seat in others)


def test_the_last_seat_left_wins_at_once(local, seated):
    ana, bo, table = seated()
    bo.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    assert [seat["rank"] for seat in ana.look(table)["result"]["seats"]] == [1, 2]
    assert ana.refusal("POST", f"/v1/tables/{table['id']}/resign", {}) == (409, "not_playing")
