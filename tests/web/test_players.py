"""Scoreboards, a player's page, and names wherever they are shown."""

from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.rig.waiting import wait_until
from tests.web.playing import finish, table_of_two

MARKUP = "<img src=x><b>&amp;</b>"


def wait_for_rating(player, game):
    path = f"/v1/scoreboards/{game}/players/{player.id}/history"
    return wait_until(lambda: player.items(path), "a rated game")[0]


def test_a_finished_game_reaches_the_scoreboard_and_the_rating_chart(visit):
    ana = visit("Ana", viewport=PHONE)
    table, ben = table_of_two(ana.api, "dessert")
    finish(table, ana.api, ben)
    game = wait_for_rating(ana.api, "dessert")

    page = ana.open("/scoreboards")
    expect(page.locator("main nav [aria-current]")).to_have_text("Dessert")
    row = page.locator("tr[aria-current]")
    expect(row.locator("b")).to_have_text(str(game["rating"]))
    ana.check_accessibility()
    ana.check_width()

    row.get_by_role("link", name="Ana").click()
    told = f"Rating from {game['rating'] - game['change']} to {game['rating']} over 1 game"
    expect(page.get_by_role("img", name=told)).to_be_visible()
    expect(page.locator(f'a[href$="{table["id"]}"]')).to_contain_text("Ana, Ben")
    (met,) = ana.api.items(f"/v1/players/{ana.api.id}/head-to-head/dessert")
    cells = page.get_by_role("group", name="Head to head").get_by_role("cell")
    expect(cells).to_contain_text(["Ben", *(str(met[way]) for way in ("ahead", "level", "behind"))])
    expect(page.locator(".places li").last).to_have_text("2nd1" if met["behind"] else "1st1")
    ana.check_accessibility()
    ana.check_width()


def test_a_name_stays_text_on_every_page(visit):
    eve = visit(MARKUP)
    over, ben = table_of_two(eve.api, "dessert")
    finish(over, eve.api, ben)
    wait_for_rating(eve.api, "dessert")
    addresses = [
        "/",
        "/scoreboards?game=dessert",
        f"/players/{eve.api.id}",
        f"/tables/{eve.api.open('me', 'open')['id']}",
        f"/tables/{over['id']}",
        f"/tables/{over['id']}/replay",
        *(f"/tables/{table_of_two(eve.api, game)[0]['id']}" for game in ("bambam", "tapas")),
    ]
    for address in addresses:
        page = eve.open(address)
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator('img[src="x"]')).to_have_count(0)


def test_the_form_for_a_table_and_the_page_for_a_wrong_address_are_accessible(visit):
    ana = visit("Ana", viewport=PHONE)
    for address, title in ("/games/bambam/new", "Open a table"), ("/nowhere", "Sorry"):
        expect(ana.open(address).get_by_role("heading", level=1)).to_have_text(title)
        ana.check_accessibility()
        ana.check_width()
