"""At a table with other people: waiting, leaving, being away, orders, and the rematch."""

from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.playing import finish, table_of_two


def test_a_guest_is_not_cancelled_on_unasked_and_is_told_why(visit):
    ana, ben = visit("Ana"), visit("Ben", viewport=PHONE)
    table = ana.api.open("me", "open", "open", options={"customers": 8})
    ben.api.sit(table)
    for visitor in ana, ben:
        visitor.open(f"/tables/{table['id']}")
    expect(ben.page.get_by_text("Customers: 8")).to_be_visible()
    ben.click("Standing orders")
    ben.page.get_by_label("Decline every offer of a trade").check()
    ben.click("Save")
    expect(ben.page.get_by_role("button", name="Standing orders (1)")).to_be_visible()
    assert ben.api.look(table)["orders"] == ["decline_trades"]

    ana.click("Cancel the table")
    expect(ana.page.get_by_role("dialog")).to_contain_text("It closes for Ben too.")
    assert ana.api.look(table)["status"] == "open"
    ana.click("Close the table")
    expect(ben.page.get_by_text("It was cancelled before the game began.")).to_be_visible()


def test_timeouts_and_the_way_back_are_in_the_dock(visit):
    ana = visit("Ana", viewport=PHONE)
    clock = {"seconds_per_prompt": 2}
    table = ana.api.open("me", "bot:greedy", game="bambam", clock=clock, bot_pace_ms=1600)
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".dock")).to_contain_text("Your time ran out")
    expect(page.get_by_role("button", name="I am back")).to_be_in_viewport()
    assert "player_returned" not in [event["type"] for event in ana.api.events(table)]
    ana.click("I am back")
    expect(page.get_by_role("log")).to_contain_text("Ana is back.")
    ana.api.post(f"/v1/tables/{table['id']}/resign")


def test_a_rematch_is_offered_on_arrival_and_says_when_a_bot_has_the_seat(visit):
    ana = visit("Ana", viewport=PHONE)
    table, ben = table_of_two(ana.api, "dessert")
    finish(table, ana.api, ben)
    offered = ben.post(f"/v1/tables/{table['id']}/rematch")
    page = ana.open(f"/tables/{table['id']}")
    expect(page.get_by_text("Ben would like a rematch.")).to_be_in_viewport()
    ben.post(f"/v1/tables/{offered['id']}/bots")
    expect(page.get_by_text("The rematch has begun with a bot in your seat.")).to_be_visible()


def test_a_private_moment_opens_for_a_friend_without_its_hidden_cards(visit):
    ana, friend = visit("Ana"), visit()
    table = ana.api.open("me", "bot:random", private=True, options={"customers": 2})
    ana.api.play_out(table)
    page = ana.open(f"/tables/{table['id']}/replay?at=3")
    ana.click("Link to this moment")
    friend.open(page.get_by_role("textbox", name="Link").input_value())
    expect(friend.page.locator(".scene")).to_have_attribute("data-version", "3")
    expect(friend.page.locator(".plaque .card")).to_have_count(0)
