"""What a phone says at moments that few games have. Each test plays until its moment comes."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.playing import play_until


@pytest.fixture
def ana(visit):
    return visit("Ana", viewport=PHONE)


def actions_of(table, type):
    return [action for action in table["prompt"]["actions"] if action["type"] == type]


@pytest.mark.parametrize("auto_pass", [False, True], ids=["asked", "passed for"])
def test_a_hand_with_bread_is_told_why_it_cannot_answer_three_cards(ana, auto_pass):
    def hand_of(player, table):
        seen = player.look(table)
        return seen["view"]["seats"][seen["you"]]["hand"]

    ben, table = ana.api.sign_up("Ben"), None
    while not table or "bread" in hand_of(ben, table) or "bread" not in hand_of(ana.api, table):
        if table:
            ben.post(f"/v1/tables/{table['id']}/resign")
        table = ben.open("me", "open", options={"first_seat": 0}, auto_pass=auto_pass)
        ana.api.sit(table)
    table = ben.look(table)
    table = ben.act(table, actions_of(table, "approach")[0])
    ben.act(table, max(actions_of(table, "offer"), key=lambda offer: len(offer["cards"])))
    page = ana.open(f"/tables/{table['id']}")
    why = page.locator(".dock").get_by_text("You cannot give 3 cards in return")
    expect(why).to_be_in_viewport(ratio=1)
    expect(page.locator(".choice")).to_have_count(0 if auto_pass else 1)


def test_an_item_that_does_not_work_now_makes_no_prompt_among_bots(ana):
    def can_only_end(table):
        return [action["type"] for action in table["prompt"]["actions"]] == ["end_turn"]

    def appeal(action):
        return {"serve": 2, "use_item": -1}.get(action["type"], 0)

    table = None
    while not table:
        table = ana.api.open("me", "bot:greedy", game="bambam", options={"modules": ["items"]})
        table = play_until(ana.api, table, can_only_end, appeal)
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".prompt.mine, .result")).to_be_visible()
    expect(page.get_by_role("heading", name="End your turn")).to_have_count(0)
    assert ana.api.look(table)["version"] > table["version"]


@pytest.mark.long
@pytest.mark.parametrize(("type", "flag"), [("lucky_played", "wasted"), ("turn_started", "extra")])
def test_a_wasted_lucky_card_and_an_extra_turn_are_headlines(ana, type, flag):
    news = []

    def has_come(table):
        since = ana.api.events(table, after=has_come.version + 1)
        news[:] = [event for event in since if event["type"] == type and event[flag]]
        has_come.version = table["version"]
        return news

    table = None
    while not table:
        table = ana.api.open("me", *["bot:greedy"] * 3)
        has_come.version = table["version"]
        table = play_until(ana.api, table, has_come, lambda action: action["type"] == "decline")
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".headlines").get_by_text(news[-1]["text"]).last).to_be_in_viewport()


def test_the_result_says_why_a_stand_in_with_the_best_score_does_not_win(ana):
    scores = [0]
    while max(scores) == 0 or scores[1] != max(scores):
        ben = ana.api.sign_up("Ben")
        table = ana.api.open("me", "open", "bot:random", options={"customers": 3})
        ben.sit(table)
        ben.post(f"/v1/tables/{table['id']}/resign")
        table = ana.api.play_out(table)
        scores = [seat["score"] for seat in table["result"]["seats"]]
    page = ana.open(f"/tables/{table['id']}")
    expect(page.locator(".result h2")).not_to_contain_text("Ben")
    why = "Ben left the game, and so counts as behind all who played on, whatever the score."
    expect(page.get_by_text(why)).to_be_in_viewport()

    # The first rule of placing ranked an absent player by their stand-in's score.
    for seat in table["result"]["seats"]:
        seat |= {"rank": 1, "presence": "away"} if seat["seat"] == 1 else {"rank": 2}
    page.route(f"**/v1/tables/{table['id']}", lambda route: route.fulfill(json=table))
    page.reload()
    expect(page.locator(".result h2")).to_have_text("Ben's stand-in wins")
