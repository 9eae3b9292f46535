"""What waits for a player is told on every page, and by a hidden tab."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.playing import finish, table_in, table_of_two

# A browser with no window never hides a tab, and has nowhere to show or sound anything.
_OUT_OF_SIGHT = """
window.calls = [];
Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
window.hide = (isHidden) => {
    window.isHidden = isHidden;
    document.dispatchEvent(new Event("visibilitychange"));
};
window.Notification = class {
    static permission = "granted";
    static requestPermission() {}
    constructor(title, { body }) { calls.push(body); }
    close() {}
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
    if (calls.at(-1) !== "sound") calls.push("sound");
    start.call(this, at);
};
"""


def test_an_invitation_is_declined_or_taken_with_a_pledge_from_any_page(visit):
    ana = visit("Ana", viewport=PHONE)
    ben, seat = ana.api.sign_up("Ben"), f"player:{ana.api.id}"
    first = ben.open("me", seat, game="dessert", private=True)
    page = ana.open("/scoreboards")
    expect(page.locator("#alerts")).to_contain_text("Ben invites you to a game of Dessert.")
    ana.check_accessibility()
    ana.click("Decline")
    expect(page.locator("#alerts")).to_be_empty()
    assert ben.look(first)["seats"][1]["reserved_for"] is None

    second = ben.open("me", seat, private=True)
    ana.click("Sit down")
    assert table_in(page)["id"] == second["id"]
    expect(page.locator(".scene")).to_be_visible()
    assert ben.look(second)["protected_seats"] == [1]


def test_a_rematch_a_game_that_begins_and_a_turn_are_told_away_from_the_table(visit):
    ana = visit("Ana", viewport=PHONE)
    old, ben = table_of_two(ana.api, "dessert")
    finish(old, ana.api, ben)
    page = ana.open("/tournaments")
    alerts = page.locator("#alerts")
    rematch = ben.post(f"/v1/tables/{old['id']}/rematch")
    expect(alerts).to_contain_text("Ben would like a rematch of Dessert.")
    ben.ask("DELETE", f"/v1/tables/{rematch['id']}")
    ana.click("Dismiss")

    wish = {"game": "dessert", "seats": 2, "options": {"first_seat": 1}}
    table = ana.api.post("/v1/matches", wish)
    ben.post("/v1/matches", wish)
    expect(alerts).to_contain_text("Your game of Dessert has begun.")
    ana.click("Dismiss")
    ben.act(ben.look(table))
    expect(alerts).to_contain_text("Your turn in Dessert.")
    ana.click("Go to my table", "link")
    assert table_in(page)["id"] == table["id"]
    expect(alerts).to_be_empty()


@pytest.mark.parametrize(
    ("play", "words"),
    [
        ("online", "Your game is on."),
        pytest.param("in_person", "Round 1 has begun. Find your table.", marks=pytest.mark.long),
    ],
)
def test_an_entrant_is_called_to_their_table(visit, play, words):
    ana = visit("Ana")
    host, size = ana.api.sign_up("Ben"), {"min": 2, "preferred": 2, "max": 2}
    plan = {"name": "Cup", "game": "tapas", "rounds": 1, "table_size": size, "play": play}
    path = f"/v1/tournaments/{host.post('/v1/tournaments', plan)['id']}"
    with ana.page.expect_request("**/v1/me/tables?status=open*"):
        page = ana.open("/check")
    for player in ana.api, host:
        player.post(f"{path}/entrants")
    host.post(f"{path}/start")
    expect(page.locator("#alerts")).to_contain_text(words)
    page.locator("#alerts a").click()
    expect(page.locator("main")).to_contain_text("Ben")
    expect(page.locator("#alerts")).to_be_empty()


def test_a_hidden_tab_changes_its_title_and_calls_only_if_asked(visit):
    ana = visit("Ana")
    ana.context.add_init_script(_OUT_OF_SIGHT)
    page = ana.open("/settings")
    page.evaluate("hide(true)")
    table, ben = table_of_two(ana.api, "dessert")
    expect(page).to_have_title("(1) Your game of Dessert has begun · Sobremesa")
    page.evaluate("hide(false)")
    expect(page).to_have_title("Settings · Sobremesa")
    assert page.evaluate("calls") == []

    for choice in "Play a sound", "Show a notification":
        page.get_by_label(choice).check()
    ana.open(f"/tables/{table['id']}")
    page.evaluate("calls.length = 0; hide(true)")
    expect(page).to_have_title("(1) Your turn in Dessert · Sobremesa")
    assert page.evaluate("calls") == [], "she has seen that turn"
    ana.api.act(table)
    page.evaluate("hide(false)")
    expect(page).to_have_title("Dessert · Sobremesa")
    page.evaluate("hide(true)")
    ben.act(ben.look(table))
    expect(page).to_have_title("(1) Your turn in Dessert · Sobremesa")
    assert page.evaluate("calls") == ["sound", "Your turn in Dessert."]
