"""On a phone, a player sees what has happened, learns by touch, and never moves by accident."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.playing import expect_version, play_until, table_of_two

NO_MODULES = {"modules": []}
# Touches that are timed in the page itself, so that a busy machine cannot stretch the gap.
TAP_AS_THE_PROMPT_CHANGES = """([x, y]) => new Promise((resolve) => {
    const title = document.querySelector(".prompt h2");
    new MutationObserver((_, observer) => {
        observer.disconnect();
        setTimeout(() => resolve(document.elementFromPoint(x, y).click()), 300);
    }).observe(title, { characterData: true, subtree: true });
})"""


@pytest.fixture
def ana(visit):
    return visit("Ana", viewport=PHONE, has_touch=True)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def take_a_turn(player, table):
    """Two cards from the deck."""
    return player.act(player.act(player.look(table)))


def test_the_verdict_of_a_challenge_is_in_view_with_the_next_prompt(ana):
    def has_just_challenged(table):
        cooking = table["view"]["last_cooking"]
        was_last_turn = table["view"]["turn"] == table["view"]["last_claim_turn"] + 1
        is_contested = cooking and cooking["initiator"] == 1 and len(cooking["dishes"]) == 2
        return table["prompt"]["kind"] == "turn" and was_last_turn and is_contested

    table = None
    while not table:
        table = ana.api.open("me", "bot:greedy", game="bambam", options=NO_MODULES)
        table = play_until(ana.api, table, has_just_challenged, lambda a: a["type"] == "serve")
    page = ana.open(f"/tables/{table['id']}")
    claim = [event for event in ana.api.events(table) if event["type"] == "claimed"][-1]
    expect(page.locator(".headlines").get_by_text(claim["text"])).to_be_in_viewport(ratio=1)
    expect(page.locator(".headlines .dish")).to_have_count(2)
    expect(page.locator(".headlines .won")).to_contain_text(table["seats"][claim["seat"]]["name"])
    ana.check_accessibility()

    page.locator(".headlines p").first.tap()
    expect(page.locator(".headlines")).to_have_count(0)


@pytest.mark.parametrize("seconds", [None, 30], ids=["no clock", "a short clock"])
def test_moves_are_shown_one_by_one_unless_the_clock_is_short(ana, seconds):
    clock = seconds and {"seconds_per_prompt": seconds}
    table, ben = table_of_two(ana.api, "bambam", options=NO_MODULES, clock=clock)
    table = take_a_turn(ana.api, table)
    page = ana.open(f"/tables/{table['id']}")
    ana.click("Pace")
    page.get_by_label("Show the others' moves").select_option("Slow")
    ana.click("Save")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    newest = take_a_turn(ben, table)
    if not seconds:
        expect(page.get_by_role("button", name="Skip")).to_be_visible()
        expect_version(page, table["version"] + 1)
        expect(page.locator("[data-touch]")).to_have_count(0)
        page.locator(".prompt h2").tap()
        page.clock.run_for(10)
    expect_version(page, newest["version"])
    expect(page.locator(".recap .lines li")).to_have_text(["Ben takes a card from the deck."] * 2)


def double_tap(page, control):
    spot = centre(control)
    second = page.evaluate_handle(f"spot => [({TAP_AS_THE_PROMPT_CHANGES})(spot)]", spot)
    page.touchscreen.tap(*spot)
    second.evaluate("([tap]) => tap")
    expect(page.locator(".shield")).to_have_count(0)


def test_a_double_tap_is_one_move(ana):
    table, _ = table_of_two(ana.api, "bambam", options=NO_MODULES)
    page = ana.open(f"/tables/{table['id']}")
    for _ in range(2):
        ana.click("Got it")
    deck, sent = page.locator('[data-zone="deck"]'), []
    page.expose_function("noteTouch", lambda: sent.append("touch"))
    deck.evaluate("deck => deck.addEventListener('click', () => noteTouch())")
    double_tap(page, deck)
    assert (sent, ana.api.look(table)["prompt"]["kind"]) == (["touch"], "collect")

    deck.tap()
    expect(page.get_by_role("heading", name="Waiting for Ben")).to_be_visible()


def test_a_double_tap_that_finishes_a_tapa_does_not_decline_to_serve_it(ana):
    def finishing(table):
        wanted = [sorted(dish["cards"]) for dish in table["view"]["menu"] if dish["takers"]]
        places = [action for action in table["prompt"]["actions"] if action["type"] == "place"]
        return next((a for a in places if sorted([*a["onto"], a["card"]]) in wanted), None)

    def has_many_plates(table):
        """A card that fits many plates is played by its target, and has no button."""
        return len(table["view"]["seats"][0]["tapas"]) > 2

    table = None
    while not table or has_many_plates(table):
        table = ana.api.open("me", "bot:random")
        table = play_until(ana.api, table, lambda now: finishing(now) or has_many_plates(now))
    page, action = ana.open(f"/tables/{table['id']}"), finishing(table)
    page.locator(f'[data-key="hand:{action["card"]}#1"]').tap()
    expect(page.locator(".shield")).to_have_count(0)
    double_tap(page, page.get_by_role("button", name=action["text"], exact=True))
    assert ana.api.look(table)["prompt"]["kind"] == "serve"


def test_things_explain_themselves_and_a_hint_is_shown_once(ana):
    table, _ = table_of_two(ana.api, "bambam", options=NO_MODULES)
    page = ana.open(f"/tables/{table['id']}")
    page.locator(".recipe").first.tap()
    expect(page.locator(".tip")).to_contain_text(table["view"]["recipe_row"][0]["name"])
    expect(page.locator(".tip")).to_be_in_viewport(ratio=1)

    page.mouse.move(*centre(page.locator('[data-zone="deck"]')))
    page.mouse.down()
    expect(page.locator(".tip")).to_contain_text("face down")
    page.mouse.up()
    for words in "Collect the ingredients", "gold ring":
        expect(page.get_by_role("note")).to_contain_text(words)
        ana.click("Got it")
    page.reload()
    expect_version(page, table["version"])
    expect(page.get_by_role("note")).to_have_count(0)


def test_six_seats_keep_scores_in_view_and_fit_the_narrowest_phone(ana):
    table = ana.api.open("me", *["bot:greedy"] * 5, game="bambam")
    table = play_until(ana.api, table, lambda table: table["prompt"]["kind"] == "turn")
    page = ana.open(f"/tables/{table['id']}")
    scores = [str(seat["score"]) for seat in table["view"]["seats"][1:]]
    expect(page.locator(".score-strip .medal")).to_have_text(scores)
    expect(page.locator(".score-strip")).to_be_in_viewport(ratio=1)
    guguk = table["view"]["recipe_row"][-1]["name"]
    expect(page.get_by_role("log")).to_contain_text(f"Mr Guguk is placed on {guguk}.")
    expect(page.get_by_role("log")).not_to_contain_text(re.compile(r"slot \d", re.IGNORECASE))
    page.set_viewport_size({"width": 320, "height": 568})
    ana.check_width()


def test_the_draft_shows_no_used_item(ana):
    table, _ = table_of_two(ana.api, "bambam", options={"character_choice": "draft"})
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".draft")).to_be_visible()
    expect(page.locator('[data-zone="discards"]:not(:has(.card))')).to_be_attached()


def test_a_refused_trade_is_a_headline_and_namesakes_are_told_apart(ana):
    def first(table, type):
        return next((one for one in table["prompt"]["actions"] if one["type"] == type), None)

    table, other = table_of_two(ana.api, "tapas", other="Ana")
    while not first(table, "approach"):
        table, other = table_of_two(ana.api, "tapas", other="Ana")
    table = ana.api.act(table, first(table, "approach"))
    ana.api.act(table, first(table, "offer"))
    page = ana.open(f"/tables/{table['id']}")
    other.act(other.look(table), {"type": "decline"})
    expect(page.locator(".headlines")).to_have_text("Ana #2 refuses the trade.")
    expect(page.get_by_role("log")).to_contain_text("Ana #1 offers Ana #2")
