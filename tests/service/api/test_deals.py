"""Pledge, then reveal, by every way of getting a seat at a table."""

from hashlib import sha256

import pytest

from events.times import SECOND, millis
from hosting.records.tables import check_table
from tests.rig.waiting import wait_until

ANAS, BOS = "Ana's dados ñ", "Bo's dice"


def pledge(entropy):
    return sha256(entropy.encode()).hexdigest()


def at(table, path=""):
    return f"/v1/tables/{table['id']}{path}"


def reveal(player, table, entropy):
    return player.post(at(table, "/entropy"), {"entropy": entropy})


@pytest.fixture
def ana(local):
    return local.api.sign_up("Ana")


@pytest.fixture
def bo(local):
    return local.api.sign_up("Bo")


def by_opening_and_sitting(local, ana, bo, **terms):
    return bo.sit(ana.open("me", "open", pledge=pledge(ANAS), **terms), pledge=pledge(BOS))


def by_invitation(local, ana, bo):
    return bo.sit(ana.open("me", f"player:{bo.id}", pledge=pledge(ANAS)), pledge=pledge(BOS))


def by_quick_match(local, ana, bo):
    ana.post("/v1/matches", {"game": "tapas", "seats": 2, "pledge": pledge(ANAS)})
    return bo.post("/v1/matches", {"game": "tapas", "seats": 2, "pledge": pledge(BOS)})


def by_rematch(local, ana, bo):
    old = bo.sit(ana.open("me", "open"))
    bo.post(at(old, "/resign"))
    local.work()
    ana.post(at(old, "/rematch"), {"pledge": pledge(ANAS)})
    return bo.post(at(old, "/rematch"), {"pledge": pledge(BOS)})


@pytest.mark.parametrize(
    "seated", [by_opening_and_sitting, by_invitation, by_quick_match, by_rematch]
)
def test_the_last_reveal_deals_and_both_seats_are_protected(local, ana, bo, seated):
    table = seated(local, ana, bo)
    assert (table["status"], table["view"], table["protected_seats"]) == ("open", None, [])
    assert table["deal"]["pledges"] == [pledge(ANAS), pledge(BOS)]
    assert table["deal"]["awaiting"] == [0, 1]

    assert reveal(bo, table, BOS)["deal"]["awaiting"] == [0]
    dealt = reveal(ana, table, ANAS)
    assert (dealt["status"], dealt["protected_seats"]) == ("playing", [0, 1])
    assert dealt["deal"] == table["deal"] | {"awaiting": [], "until": None}
    assert reveal(ana, table, ANAS) == dealt

    bo.post(at(table, "/resign"))
    local.work()
    seats = check_table(ana.get(at(table, "/record"))).state.seats
    assert [seat.entropy for seat in seats] == [ANAS, BOS]


def test_a_table_with_no_pledge_starts_at_once(ana):
    table = ana.open("me", "bot:random")
    assert (table["status"], table["protected_seats"]) == ("playing", [])
    assert table["deal"] == {"pledges": [None, None], "awaiting": [], "until": None}


def test_an_old_client_and_a_bot_share_a_table_with_a_pledge(ana, bo):
    table = bo.sit(ana.open("me", "open", "open", pledge=pledge(ANAS)), entropy="in the clear")
    assert table["deal"] == {"pledges": [pledge(ANAS), None, None], "awaiting": [], "until": None}
    assert ana.post(at(table, "/bots"))["deal"]["awaiting"] == [0]
    assert bo.refusal("POST", at(table, "/entropy"), {"entropy": "x"}) == (422, "wrong_entropy")
    assert reveal(ana, table, ANAS)["protected_seats"] == [0]


def test_a_reveal_is_refused_too_early_too_late_and_if_it_does_not_match(local, ana, bo):
    table = ana.open("me", "open", pledge=pledge(ANAS))

    def refusal(player, entropy, **more):
        return player.refusal("POST", at(table, "/entropy"), {"entropy": entropy, **more})

    assert refusal(ana, ANAS) == (409, "reveal_not_wanted")
    assert refusal(bo, ANAS) == (403, "not_seated")
    bo.sit(table)
    assert refusal(ana, "another") == (422, "wrong_entropy")
    assert refusal(ana, ANAS, next_pledge=pledge(ANAS)) == (422, "pledge_reused")
    local.skip(30)
    assert refusal(ana, ANAS) == (409, "reveal_not_wanted")


def test_a_pledge_that_could_protect_nothing_is_refused(ana):
    table = ana.open("open", "open")
    for body in {"pledge": "abc"}, {"pledge": pledge(ANAS), "entropy": ANAS[:3]}:
        assert ana.refusal("POST", at(table, "/seats"), body) == (422, "invalid_request")
    for_others = {"game": "tapas", "seats": ["open", "open"], "pledge": pledge(ANAS)}
    assert ana.refusal("POST", "/v1/tables", for_others) == (422, "invalid_setup")


def test_a_pledge_leaves_with_its_player(ana, bo):
    table = ana.open("me", "open", pledge=pledge(ANAS))
    ana.ask("DELETE", at(table, "/seats/me"))
    bo.sit(table)
    assert ana.post(at(table, "/bots"))["status"] == "playing"


def test_nobody_can_change_locked_seats(local, ana, bo):
    table = by_invitation(local, ana, bo)
    assert bo.refusal("DELETE", at(table, "/seats/me")) == (409, "not_open")
    assert bo.refusal("POST", at(table, "/decline")) == (409, "not_open")
    assert ana.refusal("DELETE", at(table, f"/guests/{bo.id}")) == (409, "not_open")
    assert ana.refusal("DELETE", at(table)) == (409, "not_open")
    assert local.api.sign_up("Cy").refusal("POST", at(table, "/seats")) == (409, "table_full")
    bo.sit(table, pledge=pledge("a second thought"))
    assert ana.post(at(table, "/bots"))["version"] == table["version"]


def test_a_quick_match_passes_a_locked_table_by(local, ana, bo):
    locked = by_quick_match(local, ana, bo)
    wish = {"game": "tapas", "seats": 2}
    assert local.api.sign_up("Cy").post("/v1/matches", wish)["id"] != locked["id"]


@pytest.mark.parametrize(("clock", "wait"), [(None, 30), (2, 5), (60, 30), (86400, 43200)])
def test_a_seat_that_never_reveals_is_waited_for_by_the_clock_and_unprotected(
    local, ana, bo, clock, wait
):
    table = by_opening_and_sitting(local, ana, bo, clock=clock and {"seconds_per_prompt": clock})
    assert millis(table["deal"]["until"]) - millis(table["updated_at"]) == wait * SECOND
    reveal(ana, table, ANAS)
    local.skip(wait - 3)
    assert ana.look(table)["status"] == "open"
    local.skip(3)
    assert ana.look(table)["protected_seats"] == [0]
    assert [e["seat"] for e in ana.events(table) if e["type"] == "reveal_missed"] == [1]


def test_nobody_loses_their_reveal_to_an_outage(local, ana, bo):
    table = by_opening_and_sitting(local, ana, bo)
    local.skip(3600, down=True)
    reveal(ana, table, ANAS)
    assert reveal(bo, table, BOS)["protected_seats"] == [0, 1]


def test_a_player_who_is_erased_meanwhile_is_not_waited_for(local, ana, bo):
    table = by_opening_and_sitting(local, ana, bo)
    bo.ask("DELETE", "/v1/me")
    reveal(ana, table, ANAS)
    local.work()
    result = check_table(ana.get(at(table, "/record"))).state.result
    assert [(seat.rank, seat.presence) for seat in result.seats] == [
        (1, "present"),
        (2, "resigned"),
    ]


def test_revealed_entropy_is_its_own_seats_secret_until_the_end(local, ana, bo):
    table = by_opening_and_sitting(local, ana, bo)
    reveal(ana, table, ANAS)
    reveal(bo, table, BOS)

    def seen(player):
        return [e["entropy"] for e in player.events(table) if e["type"] == "entropy_revealed"]

    assert [seen(ana), seen(bo), seen(local.api)] == [[ANAS, None], [None, BOS], [None, None]]


def test_a_player_who_is_elsewhere_is_told_to_reveal(local, ana, bo):
    table = by_opening_and_sitting(local, ana, bo)
    [(_, notice)] = wait_until(lambda: local.stores.inbox.after(ana.id, "0-0"), "a notice")
    assert b'"reveal_wanted"' in notice and table["deal"]["until"].encode() in notice
