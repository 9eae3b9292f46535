"""Getting into a game: the first visit, the lobby, invitations and one's own tables."""

import re

from playwright.sync_api import expect

from tests.web.playing import table_in


def test_a_newcomer_is_playing_after_one_click(visit):
    ana = visit()
    page = ana.open()
    ana.check_accessibility()
    page.get_by_label("Your name").fill("Ana")
    page.locator('.game[data-game="tapas"]').get_by_role("button", name="Play the bots").click()

    expect(page).to_have_title("Your turn · Tapas · Sobremesa")
    expect(page.locator(".hand .card")).to_have_count(3)
    seats = ana.api.look(table_in(page))["seats"]
    assert [seat["bot"] or seat["name"] for seat in seats] == ["Ana", "greedy", "greedy"]


def test_a_table_moves_to_the_top_when_it_waits_for_me(visit):
    ana = visit("Ana")
    ben = ana.api.sign_up("Ben")
    table = ben.open("me", "open", game="dessert", options={"first_seat": 0})
    page = ana.open()
    row = f'a[href$="{table["id"]}"]'

    def listed_under(title):
        return page.locator("section", has=page.get_by_role("heading", name=title)).locator(row)

    expect(listed_under("The lobby")).to_contain_text("1 seat open")
    ana.api.sit(table)
    expect(listed_under("Your games")).to_contain_text("In play")
    ben.act(ben.look(table))
    expect(listed_under("Waiting for you")).to_contain_text("Your turn")
    expect(page.locator("main section").first).to_contain_text("Waiting for you")
    ana.check_accessibility()


def test_a_private_table_opens_only_by_its_invite_link(visit):
    ana, ben = visit("Ana"), visit("Ben")
    table = ana.api.open("me", "open", "open", private=True)
    link = ana.open(f"/tables/{table['id']}").get_by_label("Invite link").input_value()
    ana.check_accessibility()

    ben.allow("status of 403")
    expect(ben.open(f"/tables/{table['id']}").locator("main")).to_contain_text("is private")
    ben.open(link)
    ben.click("Take a seat")
    expect(ana.page.locator(".chairs bdi")).to_have_text(["Ana", "Ben", "Open seat"])
    ana.click("Start with bots")
    expect(ben.page.locator(".opponents bdi")).to_have_text([re.compile("bot"), "Ana"])


def test_a_refusal_is_told_in_words_and_keeps_what_was_typed(visit):
    ana = visit("Ana")
    ana.allow("status of 422")
    page = ana.open("/settings")
    page.get_by_label("Your name").fill("a" * 200)
    ana.click("Rename")
    expect(page.locator(".fault").first).to_have_text(re.compile(r"^[A-Z].* characters.*\.$"))
    expect(page.get_by_label("Your name")).to_have_value("a" * 200)
