"""Each game, from the home page to the final score, with a desktop and a phone at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.playing import click_to_the_end, expect_version, play_until, table_in


@pytest.mark.parametrize(
    ("game", "bots"), [("bambam", 1), pytest.param("tapas", 2, marks=pytest.mark.long)]
)
def test_two_people_click_through_a_whole_game(visit, game, bots):
    ana, ben = visit(), visit(viewport=PHONE)
    page = ana.open()
    page.get_by_label("Your name").fill("Ana")
    page.locator(f'.game[data-game="{game}"]').get_by_role("button", name="Open a table").click()
    for seat in range(3, 3 + bots):
        page.locator("[name=seat]").nth(seat - 1).select_option(label="Greedy bot")
    page.get_by_label("Card set").select_option(f"short-{game}")
    page.get_by_label("Bots play").select_option("At once")
    ana.click("Open the table")

    ben.open(page.get_by_role("textbox", name="Invite link").input_value())
    ben.click("Take a seat")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.click("Continue")
    click_to_the_end(ana, ben)

    table = ana.api.look(table_in(page))
    assert table["status"] == "finished"
    ranked = sorted(table["result"]["seats"], key=lambda row: row["rank"])
    names = [table["seats"][row["seat"]]["name"] for row in ranked]
    for name, visitor in {"Ana": ana, "Ben": ben}.items():
        score = visitor.page.get_by_role("group", name="Final score")
        expect(score.locator("bdi")).to_have_text(names)
        expect(score.locator("td:last-child")).to_have_text([str(row["score"]) for row in ranked])
        expect(score.locator("[aria-current] bdi")).to_have_text(name)
        expect(visitor.page.get_by_role("log")).to_contain_text(re.compile("wins?"))
    ben.check_width()

    ana.click("Rematch")
    expect(page.get_by_role("status").filter(has_text="Waiting for 1 more player")).to_be_visible()
    expect(page.get_by_text("Kept for Ben")).to_be_visible()
    expect(ben.page.get_by_text("Ana would like a rematch.")).to_be_in_viewport()
    ben.click("Accept the rematch")
    expect(ben.page).to_have_url(page.url)
    expect(page.get_by_role("region", name="The table")).to_be_visible()


def test_a_short_game_of_tapas_is_opened_and_played(visit):
    ana = visit()
    page = ana.open()
    page.get_by_label("Your name").fill("Ana")
    page.locator('.game[data-game="tapas"]').get_by_role("button", name="Open a table").click()
    page.locator("[name=seat]").nth(1).select_option(label="Greedy bot")
    page.locator('[name="option customers"]').fill("3")
    page.get_by_label("Lucky timing").select_option("any_turn")
    page.get_by_label("Bots play").select_option("At once")
    ana.click("Open the table")
    click_to_the_end(ana)
    table = ana.api.look(table_in(page))
    assert (table["options"]["customers"], table["options"]["lucky_timing"]) == (3, "any_turn")
    assert sum(seat["score"] for seat in table["result"]["seats"]) <= 3


def table_with_a_lucky_card_to_play(player):
    """The player builds long tapas, game after game, until a lucky card of theirs has a target."""

    def appeal(action):
        if action["type"] == "serve":
            return 3 if len(action["tapa"]) >= 4 else -1
        return {"draw_lucky": 3, "place": 2, "decline": 1}.get(action["type"], 0)

    def can_play_it(table):
        return table["prompt"]["actions"][-1]["type"] == "play_lucky"

    while True:
        table = player.open("me", "bot:random", options={"lucky_timing": "any_turn"})
        if table := play_until(player, table, can_play_it, appeal):
            return table


def test_a_lucky_card_that_waits_is_played_by_its_button(visit):
    ana = visit("Ana")
    table = table_with_a_lucky_card_to_play(ana.api)
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".hand")).to_contain_text("When you choose")
    ana.click("Rules")
    expect(page.get_by_role("dialog")).to_contain_text("Lucky timing: Any turn")
    expect(page.get_by_role("dialog")).to_contain_text("Ingredient thief: Move a topping")
    ana.click("Close")
    ana.click(table["prompt"]["actions"][-1]["text"])
    expect_version(page, table["version"] + 1)
    assert ana.api.look(table)["view"]["seats"][0]["lucky"] is None
    expect(page.locator(".headlines")).to_contain_text("Ana plays")


@pytest.mark.long
@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_six_seats_and_the_full_card_set_are_clicked_through_on_a_phone(visit, game):
    ana = visit("Ana", viewport=PHONE, has_touch=True)
    table = ana.api.open("me", *["bot:greedy"] * 5, game=game)
    ana.open(f"/tables/{table['id']}")
    click_to_the_end(ana)
    assert ana.api.look(table)["status"] == "finished"
    ana.check_width()
