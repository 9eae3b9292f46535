"""The service's moves for a seat, as clients and the record show them."""

import json
from random import Random

from hosting.records.tables import check_table
from projections.projector import wait_for_projections


def set_orders(player, table, *orders):
    return player.ask("PUT", f"/v1/tables/{table['id']}/orders", {"orders": orders})


def turns_told(local, player):
    wait_for_projections(local.stores)
    notices = [json.loads(message) for _, message in local.stores.inbox.after(player.id, "0-0")]
    return [notice["version"] for notice in notices if notice["type"] == "your_turn"]


def test_with_auto_pass_nobody_is_asked_or_woken_for_a_lone_pass(local):
    local.fix_seeds()
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", "bot:random", game="bambam", auto_pass=True)
    assert [one["auto_pass"] for one in bo.items("/v1/tables")] == [True]
    bo.sit(table)
    luck, asked_at, unasked = Random(0), set(), 0
    while unasked < 4:
        waiting = ana.look(table)["waiting_for"][0]
        view = (ana, bo, ana)[waiting].look(table)
        if view["prompt"]:
            actions = view["prompt"]["actions"]
            assert [action["type"] for action in actions] not in (["pass"], ["end_turn"])
            asked_at.add(view["version"])
            (ana, bo)[waiting].act(view, luck.choice(actions))
        else:
            unasked += waiting != 2
            wait_for_projections(local.stores)
            local.work()
    told = {*turns_told(local, ana), *turns_told(local, bo)}
    assert told and told <= asked_at | {ana.look(table)["version"]}
    assert "auto_passed" in {event["type"] for event in local.api.events(table)}

    for player in ana, bo:
        player.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    record = ana.get(f"/v1/tables/{table['id']}/record")
    assert check_table(record).state.is_over
    assert {e["by"] for e in record["entries"] if e["action"]["type"] == "auto_move"} == {None}


def test_a_seats_past_does_not_show_the_orders_of_whoever_had_it_before(local):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("open", "open")
    bo.sit(table)
    at = set_orders(bo, table, "decline_trades")["version"]
    bo.ask("DELETE", f"/v1/tables/{table['id']}/seats/me")
    ana.sit(table)
    assert bo.look(table, at=at)["orders"] == ["decline_trades"]
    assert ana.look(table, at=at, viewer=0)["orders"] == []
    set_orders(ana, table, "decline_trades")
    assert ana.look(table, viewer=0)["orders"] == ["decline_trades"]


def test_only_a_seats_own_player_sees_its_orders(local):
    local.fix_seeds()
    ana, bo, cy = local.players("Ana", "Bo", "Cy")
    offered = ana.get("/v1/games/tapas")["standing_orders"]
    assert ("decline_trades", "answer") in [(order["id"], order["kind"]) for order in offered]
    table = ana.open("open", "open", options={"first_seat": 0})
    cy.sit(table)
    set_orders(cy, table, "decline_trades")
    cy.ask("DELETE", f"/v1/tables/{table['id']}/seats/me")
    ana.sit(table), bo.sit(table)
    assert set_orders(bo, table, "decline_trades")["orders"] == ["decline_trades"]

    view = ana.act(ana.act(ana.look(table), {"type": "approach", "opponent": 1}))
    assert view["waiting_for"] == [1] and bo.look(table)["prompt"] is None
    assert turns_told(local, bo) == []
    local.work()
    assert ana.look(table)["prompt"]["kind"] == "turn"
    for other in ana, local.api:
        seen = [other.look(table, at=at) for at in range(1, view["version"] + 2)]
        assert "decline_trades" not in json.dumps([seen, other.events(table)])
