"""Opening a table on one's own terms: invitations, slow and unrated play, and quick match."""

from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.playing import finish, table_in

DAY = 86_400


def test_an_old_opponent_is_invited_to_a_slow_unrated_table_and_sits(visit):
    ana, ben = visit("Ana", viewport=PHONE), visit("Ben", viewport=PHONE)
    earlier = ana.api.open("me", "open", game="dessert")
    ben.api.sit(earlier)
    finish(earlier, ana.api, ben.api)
    page = ana.open("/games/bambam/new")
    expect(page.locator("form")).not_to_contain_text("Competitive")
    page.get_by_label("Seat 2").select_option(label="Invite Ben")
    page.get_by_label("Time for a move").select_option(label="3 days")
    page.get_by_label("Wait for players").select_option(label="7 days")
    page.get_by_role("checkbox", name="Rated").uncheck()
    ana.check_width()
    ana.click("Open the table")
    expect(page.locator(".chairs bdi")).to_have_text(["Ana", "Kept for Ben"])
    setup = ana.api.events(table := table_in(page))[0]["setup"]
    assert (setup["seconds_per_prompt"], setup["open_seconds"]) == (3 * DAY, 7 * DAY)
    assert (setup["unrated"], setup["auto_pass"]) == (True, True)

    ben.open().locator(f'.rows a[href$="{table["id"]}"]', has_text="Invitation").click()
    expect(ben.page.locator(".waiting-room")).to_contain_text("Ana has kept a seat for you.")
    expect(ben.page.locator(".waiting-room")).to_contain_text("3 days a move · unrated")
    ben.click("Take a seat")
    expect(ben.page.locator(".scene")).to_be_visible()
    assert ana.api.look(table)["protected_seats"] == [0, 1]


def test_a_link_names_the_guest_who_declines_and_another_is_removed(visit):
    ana, ben = visit("Ana"), visit("Ben")
    page = ana.open(f"/games/tapas/new?invite={ben.api.id}")
    page.get_by_label("Seat 3").select_option(label="A friend")
    ana.click("Open the table")
    table = ana.api.look(table_in(page))
    assert (table["private"], table["seats"][1]["reserved_for"]) == (True, ben.api.id)
    ben.open(f"/tables/{table['id']}").locator(".waiting-room").get_by_text("Decline").click()
    expect(page.locator(".waiting-room .callout")).to_have_text("Ben has declined the invitation.")

    ana.api.sign_up("Cy").sit(table, invite=table["invite"])
    expect(page.locator(".chairs bdi")).to_have_text(["Ana", "Cy", "Open seat"])
    ana.click("Remove")
    page.get_by_role("dialog", name="Remove Cy?").get_by_role("button", name="Remove").click()
    expect(page.locator(".chairs bdi")).to_have_text(["Ana", "Open seat", "Open seat"])

    ana.allow("status of 404")
    ana.open("/games/tapas/new?invite=nobody")
    expect(page.get_by_text("The player in this link cannot be invited.")).to_be_visible()


def test_equal_wishes_meet_in_a_quick_match_that_warns_of_a_bot(visit):
    ana = visit(viewport=PHONE)
    page = ana.open()
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair, Ana")
    page.locator('.game[data-game="tapas"]').get_by_role("button", name="Quick match").click()
    page.get_by_label("Time for a move").select_option(label="1 day")
    page.get_by_label("If nobody comes").select_option(label="A bot after 1 hour")
    page.get_by_role("checkbox", name="Rated", exact=True).uncheck()
    page.get_by_text("Game options").click()
    page.locator('[name="option customers"]').fill("7")
    ana.check_accessibility()
    ana.click("Find a game")
    expect(page.locator(".waiting-room .callout")).to_contain_text("the game is unrated")
    expect(page.locator(".waiting-room").get_by_role("timer")).to_contain_text("59:")

    wish = {"game": "tapas", "seats": 2, "options": {"customers": 7}, "rated": False}
    wish |= {"clock": {"seconds_per_prompt": DAY}, "auto_pass": True}
    assert ana.api.sign_up("Ben").post("/v1/matches", wish)["id"] == table_in(page)["id"]
    expect(page.locator(".scene")).to_be_visible()
