"""Stepping through a finished game."""

import json

import pytest
from playwright.sync_api import expect

from tests.rig.api import Api
from tests.rig.browser import PHONE
from tests.web.playing import expect_version, table_of_two


@pytest.fixture(scope="module")
def table(service_url):
    host = Api(service_url).sign_up("Hana")
    options = {"card_set": "short-bambam"}
    return host.play_out(host.open(*["bot:greedy"] * 3, game="bambam", options=options))


def test_the_slider_the_arrow_keys_and_the_buttons_step(visit, table):
    ana = visit()
    page = ana.open(f"/tables/{table['id']}")
    ana.click("Watch the replay", role="link")
    slider = page.get_by_role("slider", name="Moment")
    first = int(slider.get_attribute("min"))
    expect_version(page, first)

    slider.fill("12")
    expect_version(page, 12)
    for key, version in ("ArrowRight", 13), ("ArrowLeft", 12), ("End", table["version"]):
        page.keyboard.press(key)
        expect_version(page, version)
        expect(slider).to_have_value(str(version))
    expect(page.get_by_role("group", name="Final score")).to_be_visible()
    back = page.get_by_role("button", name="Back one move")
    place = back.bounding_box()
    back.click()
    expect_version(page, table["version"] - 1)
    expect(page.get_by_role("group", name="Final score")).to_have_count(0)
    assert back.bounding_box() == place
    ana.click("Play")
    expect_version(page, table["version"])
    page.keyboard.press("Home")
    expect_version(page, first)


def test_each_viewer_sees_their_own_cards_and_a_link_keeps_the_moment(visit, table):
    ana, ben = visit(), visit(viewport=PHONE)
    page = ana.open(f"/tables/{table['id']}/replay?at=6")
    seats = ana.api.look(table, at=6, viewer="all")["view"]["seats"]
    held = [len(seat["hand"]) + len(seat["items"]) for seat in seats]
    others, own = page.locator(".opponents .card"), page.locator(".hand .card")
    expect(others).to_have_count(sum(held))
    ana.check_accessibility()

    page.get_by_label("Seen by").select_option("spectator")
    expect(page.locator(".opponents .plaque:not(:has(.card))")).to_have_count(3)
    page.get_by_label("Seen by").select_option("1")
    expect(own).to_have_count(held[1])
    expect(others).to_have_count(0)

    ana.click("Link to this moment")
    ben.open(page.get_by_role("textbox", name="Link").input_value())
    expect_version(ben.page, 6)
    expect(ben.page.locator(".hand .card")).to_have_text(own.all_text_contents())
    ben.check_width()


def test_the_step_that_opens_a_trade_has_its_own_caption_and_moves_no_arrow(visit):
    ana, approaches = visit("Ana", viewport=PHONE), []
    while not approaches:
        dealt, ben = table_of_two(ana.api, "tapas")
        approaches = [one for one in dealt["prompt"]["actions"] if one["type"] == "approach"]
    ana.api.act(dealt, approaches[0])
    ben.post(f"/v1/tables/{dealt['id']}/resign")
    page = ana.open(f"/tables/{dealt['id']}/replay?at={dealt['version']}")
    forward = page.get_by_role("button", name="Forward one move")
    place = forward.bounding_box()
    forward.click()
    opened = next(event for event in ben.events(dealt) if event["type"] == "trade_opened")
    expect(page.locator(".question p")).to_have_text(opened["text"])
    assert forward.bounding_box() == place


def test_the_record_is_downloaded(visit, table):
    ana = visit()
    page = ana.open(f"/tables/{table['id']}/replay")
    with page.expect_download() as download:
        ana.click("Download the record")
    assert download.value.suggested_filename == f"{table['id']}.json"
    saved = json.loads(download.value.path().read_bytes())
    assert saved == ana.api.get(f"/v1/tables/{table['id']}/record")


def test_the_turning_points_are_marked_and_lead_to_their_moves(visit, service_url):
    host = Api(service_url).sign_up("Hana")
    options = {"card_set": "short-bambam"}
    table = host.play_out(host.open("bot:random", "bot:random", game="bambam", options=options))
    ana = visit(viewport=PHONE)
    page = ana.open(f"/tables/{table['id']}/replay")
    expect(page.get_by_text("Honest players make such moves too")).to_be_visible(timeout=60_000)
    points = host.get(f"/v1/tables/{table['id']}/review")["turning_points"]
    expect(page.locator(".marks span")).to_have_count(len(points))
    first, listed = min(points, key=lambda p: p["version"]), page.locator(".turning-points button")
    expect(listed.first).to_contain_text(first["played"])
    listed.first.click()
    expect_version(page, first["version"])
    expect(listed.first).to_have_attribute("aria-current", "true")
    expect(page.locator(".dock .remark")).to_contain_text(first["better"])
    expect(page.locator(".dock .remark")).to_be_in_viewport()
    ana.check_width()
    ana.check_accessibility()
