"""Inviting players by name: accepting, declining, removing, expiry, and floods."""

import json

import pytest

from events.ids import new_id
from events.times import millis, now
from projections.projector import wait_for_projections
from service.http import limits
from tests.projections.games import resigned_game
from usecases import invitations, tables


def invite(sender, *guests, **more):
    return sender.open("me", *(f"player:{guest.id}" for guest in guests), **more)


def refused_invitation(sender, *seats):
    seats = [seat if isinstance(seat, str) else f"player:{seat.id}" for seat in seats]
    return sender.refusal("POST", "/v1/tables", {"game": "tapas", "seats": ["me", *seats]})


def notices(local, player):
    wait_for_projections(local.stores)
    return [json.loads(message) for _, message in local.stores.inbox.after(player.id, "0-0")]


def invited_to(player):
    return [table["id"] for table in player.items("/v1/me/tables", invited=True)]


def test_a_guest_is_told_and_takes_the_seat_that_is_kept_for_them(local):
    ana, bo, cy, di = local.players("Ana", "Bo", "Cy", "Di")
    table = ana.open("me", "open", f"player:{bo.id}", private=True)
    (notice,) = notices(local, bo)
    assert (notice["type"], notice["table"], notice["by"]) == ("invited", table["id"], ana.id)
    assert invited_to(bo) == [table["id"]] and invited_to(ana) == []

    seats = f"/v1/tables/{table['id']}/seats"
    assert bo.refusal("POST", seats, {"seat": 1}) == (409, "seat_taken")
    assert bo.sit(table)["you"] == 2 and invited_to(bo) == []
    bo.ask("DELETE", f"{seats}/me")
    cy.sit(table, invite=table["invite"])
    assert di.refusal("POST", seats, {"invite": table["invite"]}) == (409, "table_full")
    assert bo.sit(table)["status"] == "playing"
    assert bo.refusal("POST", f"/v1/tables/{table['id']}/decline", {}) == (409, "not_open")


@pytest.mark.parametrize("sits_first", [False, True])
def test_declining_opens_the_seat_and_tells_the_creator(local, sits_first):
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    table = invite(ana, bo, cy, private=True)
    if sits_first:
        bo.sit(table)
    bo.post(f"/v1/tables/{table['id']}/decline")
    seat = ana.look(table)["seats"][1]
    assert (seat["player"], seat["reserved_for"]) == (None, None)
    assert [(n["type"], n["by"]) for n in notices(local, ana)] == [("invitation_declined", bo.id)]
    assert bo.items("/v1/me/tables") == []
    assert bo.refusal("GET", f"/v1/tables/{table['id']}") == (403, "private_table")


@pytest.mark.parametrize("private", [False, True])
def test_a_removed_guest_is_told_and_cannot_come_back(local, private):
    ana, bo, cy, di = local.players("Ana", "Bo", "Cy", "Di")
    table = ana.open("me", "open", f"player:{cy.id}", private=private)
    path, code = f"/v1/tables/{table['id']}", {"invite": table["invite"] or ""}
    bo.sit(table, **code)
    for guest in bo, cy:
        after = ana.ask("DELETE", f"{path}/guests/{guest.id}")
        assert notices(local, guest)[-1]["type"] == "removed_from_table"
        assert guest.items("/v1/me/tables") == []
        refusal = "private_table" if private else "removed_from_table"
        assert guest.refusal("POST", f"{path}/seats", code) == (403, refusal)
    assert [(s["player"], s["reserved_for"]) for s in after["seats"][1:]] == [(None, None)] * 2
    for nobody in ana, di:
        assert ana.refusal("DELETE", f"{path}/guests/{nobody.id}") == (404, "no_such_guest")
    di.sit(table, **code)
    ana.post(f"{path}/bots")
    assert ana.refusal("DELETE", f"{path}/guests/{di.id}") == (409, "not_open")


def test_a_removed_guests_open_stream_shows_no_more_of_a_private_table(local):
    ana, bo = local.players("Ana", "Bo")
    table = invite(ana, bo, private=True)
    stream = bo.stream(f"/v1/tables/{table['id']}/stream", invite=table["invite"])
    assert next(stream)[0] == "1"
    ana.ask("DELETE", f"/v1/tables/{table['id']}/guests/{bo.id}")
    assert list(stream) == []


def test_an_open_table_expires_when_it_says(local):
    ana, bo = local.players("Ana", "Bo")
    table = invite(ana, bo, open_seconds=3 * 86400)
    assert millis(table["expires_at"]) - millis(table["created_at"]) == 3 * 86400 * 1000
    assert notices(local, bo)[0]["expires_at"] == table["expires_at"]
    local.skip(3 * 86400 - 60)
    assert invited_to(bo) == [table["id"]]
    local.skip(60)
    assert (ana.look(table)["status"], ana.look(table)["expires_at"]) == ("abandoned", None)
    assert bo.items("/v1/me/tables") == []


def test_only_another_living_player_can_be_invited_and_only_once(local):
    ana, bo, gone = local.players("Ana", "Bo", "Gone")
    table = invite(ana, gone)
    gone.ask("DELETE", "/v1/me")
    assert ana.look(table)["seats"][1]["reserved_for"] is None
    for seats in [ana], [gone], [bo, bo], [f"player:{new_id()}"]:
        assert refused_invitation(ana, *seats) == (422, "invalid_setup")
    assert refused_invitation(ana, "player:Bo") == (422, "invalid_request")


@pytest.fixture
def limited(make_local, monkeypatch):
    monkeypatch.setattr(invitations, "MAX_WAITING_FROM_ONE", 2)
    monkeypatch.setattr(invitations, "MAX_WAITING_FOR_STRANGERS", 3)
    monkeypatch.setattr(limits, "INVITATIONS_FROM_ONE_PER_HOUR", 3)
    monkeypatch.setattr(limits, "INVITATIONS_FROM_STRANGERS_PER_HOUR", 4)
    monkeypatch.setattr(tables, "MAX_ACTIVE_TABLES", 3)
    local = make_local(rate_limits=True)
    local.pass_time(3601 - now() // 1000 % 3600)  # A window of the rates has just begun.
    return local


def befriend(local, one, other):
    resigned_game(local, one, other)
    local.work()
    wait_for_projections(local.stores)


def test_strangers_cannot_crowd_out_a_friend_or_the_guests_own_tables(limited):
    bo, friend, pest, twin = limited.players("Bo", "Friend", "Pest", "Twin")
    befriend(limited, bo, friend)
    invite(pest, bo), invite(pest, bo), invited_to(bo)
    assert refused_invitation(pest, bo) == (409, "too_many_invitations")
    invite(twin, bo), invited_to(bo)
    assert refused_invitation(twin, bo) == (409, "too_many_invitations")
    assert bo.sit(invite(friend, bo))["status"] == "playing"
    assert bo.open("me", "open")["you"] == 0


def test_inviting_and_cancelling_cannot_flood_a_player(limited):
    bo, friend, pest, twin = limited.players("Bo", "Friend", "Pest", "Twin")
    befriend(limited, bo, friend)
    for sender, allowed in (pest, 3), (twin, 1), (friend, 3):
        for _ in range(allowed):
            sender.ask("DELETE", f"/v1/tables/{invite(sender, bo)['id']}")
            invited_to(bo)
        assert refused_invitation(sender, bo) == (429, "rate_limited")


def test_nor_can_offering_a_rematch_again_and_again(limited):
    bo, pest = limited.players("Bo", "Pest")
    path = f"/v1/tables/{resigned_game(limited, bo, pest)['id']}/rematch"
    limited.work()
    for _ in range(1 + limits.INVITATIONS_FROM_ONE_PER_HOUR):
        pest.ask("DELETE", f"/v1/tables/{pest.post(path)['id']}")
        invited_to(bo)
    assert pest.refusal("POST", path, {}) == (429, "rate_limited")


def test_a_retry_is_not_another_invitation(limited):
    ana, bo = limited.players("Ana", "Bo")
    body = {"game": "tapas", "seats": ["me", f"player:{bo.id}"]}
    assert len({ana.post("/v1/tables", body, key="once")["id"] for _ in range(5)}) == 1
    assert len(notices(limited, bo)) == 1
