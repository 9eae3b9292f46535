"""A live table: the keyboard, the clock, spectators, and a game that has no drawing."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser import DESKTOP, PHONE
from tests.web.playing import click_to_the_end, expect_version, table_of_two

WATCH_FLIGHTS = """() => {
    const seen = [];
    const note = (changes) => seen.push(...changes.flatMap((change) => [...change.addedNodes]));
    new MutationObserver(note).observe(document.body, { childList: true });
    return seen;
}"""


def test_a_turn_is_played_by_keyboard_alone(visit):
    ana = visit("Ana")
    table, ben = table_of_two(ana.api, "tapas")
    page = ana.open(f"/tables/{table['id']}")
    focused, picked = page.locator(":focus"), page.get_by_role("button", pressed=True)

    def arrow_to(key, wanted):
        for _ in range(page.get_by_role("button").count()):
            page.keyboard.press(key)
            if focused.and_(wanted).count():
                return
        pytest.fail(f"the arrows never reach {wanted}")

    arrow_to("ArrowLeft", page.locator(".hand .card"))
    page.keyboard.press("Enter")
    expect(picked).to_have_count(1)
    page.keyboard.press("Escape")
    expect(picked).to_have_count(0)
    page.keyboard.press("Space")
    arrow_to("ArrowRight", page.get_by_role("button", name=re.compile("^Discard .*: Deck")))
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Waiting for Ben")).to_be_visible()
    assert "cards_discarded" in [event["type"] for event in ben.events(table)]
    expect(page.locator("main :focus")).to_have_count(1)


def test_any_move_can_be_chosen_from_a_list(visit):
    ana = visit("Ana")
    table, _ = table_of_two(ana.api, "tapas")
    page = ana.open(f"/tables/{table['id']}")
    ana.click("All moves")
    moves = page.get_by_role("listbox", name="Move")
    actions = table["prompt"]["actions"]
    expect(moves.get_by_role("option")).to_have_text([action["text"] for action in actions])
    discard = next(action for action in reversed(actions) if action["type"] == "discard")
    moves.select_option(label=discard["text"])
    ana.check_accessibility()
    ana.click("Play this move")
    expect(page.get_by_role("heading", name="Waiting for Ben")).to_be_visible()
    # Only the same answer is taken again, and it changes nothing.
    assert ana.api.act(table, discard)["version"] == table["version"] + 1


def test_a_spectator_follows_the_game_and_sees_no_hand(visit):
    stranger = visit()
    ana = stranger.api.sign_up("Ana")
    table, _ = table_of_two(ana, "bambam", clock={"seconds_per_prompt": 300})
    page = stranger.open(f"/tables/{table['id']}")
    expect(page.get_by_text("Every seat is taken, so you are watching.")).to_be_in_viewport()
    expect(page.locator(".asked bdi")).to_have_text("Ana")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[0-5]:\d\d$"))

    expect_version(page, ana.act(table)["version"])
    expect(page.get_by_role("log").get_by_role("listitem").first).to_contain_text("Ana")
    expect(page.locator(".plaque .card, .hand, [data-touch]")).to_have_count(0)
    stranger.click("Rules")
    summary = stranger.api.get("/v1/games/bambam")["summary"]
    expect(page.get_by_role("dialog")).to_contain_text(summary[0])


def test_a_card_is_seen_to_travel_unless_motion_is_unwanted(visit):
    stranger = visit(reduced_motion="no-preference")
    ana = stranger.api.sign_up("Ana")
    table, _ = table_of_two(ana, "bambam")
    page = stranger.open(f"/tables/{table['id']}")
    flights = page.evaluate_handle(WATCH_FLIGHTS)
    table = ana.act(table)
    expect_version(page, table["version"])
    expect(page.locator(".flight")).to_have_count(0)
    assert flights.evaluate("seen => seen.length") == 1

    page.emulate_media(reduced_motion="reduce")
    expect_version(page, ana.act(table)["version"])
    assert flights.evaluate("seen => seen.length") == 1


@pytest.mark.parametrize(
    ("game", "viewport"), [("bambam", PHONE), ("tapas", DESKTOP)], ids=["phone", "desktop"]
)
def test_a_table_of_six_fits_and_is_accessible(visit, game, viewport):
    ana = visit("Ana", viewport=viewport)
    table = ana.api.open("me", *["bot:greedy"] * 5, game=game, options={"first_seat": 0})
    for _ in range(6):
        table = ana.api.act(table)
        while not table["prompt"]:
            table = ana.api.look(table, after=table["version"], wait=30)
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".plaque")).to_have_count(6)
    ana.check_accessibility()
    page.set_viewport_size(PHONE)
    ana.check_width()


def test_a_picked_card_brings_its_targets_out_from_under_the_dock(visit):
    ana = visit("Ana", viewport=PHONE | {"height": 600})
    table = ana.api.open("me", *["bot:greedy"] * 5, options={"first_seat": 0})
    page = ana.open(f"/tables/{table['id']}")

    def is_covered():
        deck = page.locator('[data-zone="deck"]').bounding_box()
        return deck["y"] + deck["height"] > page.locator(".dock").bounding_box()["y"]

    page.evaluate("scrollTo(0, 0)")
    page.locator(".hand .card").first.focus()
    assert is_covered()
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("Enter")
    assert not is_covered()


def test_a_game_with_no_drawing_is_played_from_its_texts(visit):
    ana = visit("Ana")
    table = ana.api.open("me", "bot:random", game="dessert", options={"first_seat": 0})
    page = ana.open(f"/tables/{table['id']}")
    texts = [action["text"] for action in table["prompt"]["actions"]]
    expect(page.locator(".choices button")).to_have_text(texts)
    ana.check_accessibility()
    click_to_the_end(ana)
    assert ana.api.look(table)["status"] == "finished"
    ana.check_accessibility()


def test_resigning_asks_first(visit):
    ana = visit("Ana")
    table, ben = table_of_two(ana.api, "dessert")
    page = ana.open(f"/tables/{table['id']}")
    ana.click("Resign")
    ana.click("Cancel")
    assert ben.look(table)["seats"][0]["presence"] == "present"
    ana.click("Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator(".plaque").first).to_contain_text("resigned")
