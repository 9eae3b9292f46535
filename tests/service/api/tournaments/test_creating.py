"""Creating a tournament."""

import pytest

PLAN = {"name": "Open", "game": "bambam", "format": "swiss", "rounds": 4}


def test_the_defaults_suit_a_club_and_put_a_clock_on_every_table(desk):
    shown = desk.look()
    assert (shown["status"], shown["host"], shown["seed"]) == ("open", desk.host.id, desk.id)
    assert shown["table_size"] == {"min": 3, "preferred": 4, "max": 4}
    assert (shown["points"], shown["bye_points"]) == ([3, 2, 1, 0], 3)
    assert shown["clock"] == {"seconds_per_prompt": 60}
    assert shown["options"]["first_seat"] == 0


def test_a_null_clock_is_no_clock(make_desk):
    assert make_desk(clock=None).look()["clock"] is None


def test_a_retry_with_its_key_creates_one_tournament(local):
    (host,) = local.players("Host")
    first, again = (host.post("/v1/tournaments", PLAN, key="k") for _ in range(2))
    assert first == again
    assert len(host.items("/v1/tournaments")) == 1


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "chess"}, "invalid_plan"),
        ({"options": {"jokers": 2}}, "invalid_plan"),
        ({"options": {"first_seat": 3}}, "invalid_plan"),
        ({"rounds": None}, "invalid_plan"),
        ({"table_size": {"min": 4, "preferred": 3, "max": 4}}, "invalid_plan"),
        ({"points": [1.5, 0]}, "invalid_request"),
        ({"rounds": 31}, "invalid_request"),
        ({"format": "ladder"}, "invalid_request"),
        ({"name": "a\u202eb"}, "invalid_name"),
    ],
)
def test_a_bad_plan_creates_nothing(local, change, code):
    (host,) = local.players("Host")
    assert host.refusal("POST", "/v1/tournaments", PLAN | change) == (422, code)
    assert host.items("/v1/tournaments") == []
