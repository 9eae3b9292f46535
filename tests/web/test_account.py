"""Who plays in a browser: links, recovery, signing out and erasure."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.rig.api import Api
from tests.rig.browser import PHONE

CODES = "/v1/me/sign-in-codes"


def expect_player(page, name):
    """None for nobody."""
    label = f"{name}: your page" if name else "Sign in"
    expect(page.locator("#masthead .me")).to_have_attribute("aria-label", label)


def confirm(page, verb):
    page.get_by_role("dialog").get_by_role("button", name=verb).click()


def link_of(player):
    return f"/sign-in?code={player.post(CODES, {'kind': 'link'})['code']}"


def devices_of(player):
    return [token["id"] for token in player.items("/v1/me/tokens")]


def lose_the_first_reply(page, path):
    def lose(route):
        route.fetch()
        route.abort()

    page.route(f"**{path}", lose, times=1)


@pytest.fixture
def shared(visit):
    """A browser that holds Ana and Ben, with Ben playing, and a client of each."""
    visitor = visit("Ana", viewport=PHONE)
    visitor.allow("status of 401|ERR_FAILED")
    ben = visitor.api.sign_up("Ben")
    visitor.open(link_of(ben))
    visitor.click("Sign in")
    expect(visitor.page.locator("#toast")).to_contain_text("You are now playing as Ben.")
    return visitor, visitor.api, ben


def test_erasing_from_a_revoked_device_erases_nobody_and_says_so(shared):
    visitor, ana, ben = shared
    page = visitor.open("/settings")
    visitor.click("Erase me")
    expect(page.get_by_role("dialog", name="Erase Ben?")).to_be_visible()

    def revoke_first(route):
        """Any sooner, and the page would hear of it and close the dialog."""
        ben.ask("DELETE", f"/v1/me/tokens/{devices_of(ben)[1]}")
        route.continue_()

    page.route("**/v1/me", revoke_first, times=1)
    confirm(page, "Erase me")
    expect(page.locator("#announcement")).to_contain_text("Ben was not erased")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect_player(page, None)
    assert not ana.get("/v1/me")["erased"] and not ben.get("/v1/me")["erased"]

    visitor.click("Sign in", "link")
    visitor.click("Play as Ana")
    expect_player(page, "Ana")


def test_an_erasure_whose_reply_is_lost_erases_only_its_player(shared):
    visitor, ana, ben = shared
    page = visitor.open("/settings")
    visitor.click("Erase me")
    lose_the_first_reply(page, "/v1/me")
    page.get_by_role("dialog").get_by_role("button", name="Erase me").click()
    expect(page.locator("#announcement")).to_contain_text("Ben has been erased.")
    expect_player(page, None)
    assert [ana.get(f"/v1/players/{one.id}")["erased"] for one in (ana, ben)] == [False, True]


def test_a_tab_keeps_its_player_and_says_when_another_tab_signs_them_out(shared):
    visitor, _, _ = shared
    first = visitor.open("/settings")
    visitor.page = second = visitor.context.new_page()
    visitor.open("/settings")
    visitor.click("Play as Ana")
    expect_player(second, "Ana")
    first.reload()
    first.get_by_role("button", name="Erase me").click()
    expect(first.get_by_role("dialog", name="Erase Ben?")).to_be_visible()

    for name in "Play as Ben", "Sign out":
        visitor.open("/settings")
        visitor.click(name)
    confirm(second, "Sign out")
    expect(first.locator("#announcement")).to_contain_text("signed out as Ben in another tab")
    expect(first.get_by_role("dialog")).to_have_count(0)
    expect_player(first, None)

    expect(second.locator("#announcement")).to_contain_text("You have signed out as Ben.")
    visitor.open("/sign-in")
    visitor.click("Play as Ana")
    expect(first.locator("#announcement")).to_contain_text("so you are playing as Ana.")


def test_a_link_is_no_device_until_it_is_used_and_then_works_no_more(visit):
    ana, tablet = visit("Ana", viewport=PHONE), visit()
    ana.allow("status of 403")
    tablet.allow("ERR_FAILED")
    page = ana.open("/settings")
    page.get_by_label("Another device").fill("Tablet")
    ana.click("Make a sign-in link")
    link = page.get_by_role("textbox", name="Sign-in link").input_value()
    ana.click("Close")
    expect(page.locator(".devices")).to_contain_text("Tablet has an unused link")
    ana.check_accessibility()
    ana.click("Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("This is your only device")
    expect(ana.open(link).locator("h1")).to_have_text("You already play here as Ana")

    tablet.open(link)
    lose_the_first_reply(tablet.page, "/v1/sign-ins")
    tablet.click("Sign in")
    expect_player(tablet.page, "Ana")
    assert len(devices_of(ana.api)) == 2
    tablet.open("/settings")
    tablet.click("Sign out")
    confirm(tablet.page, "Sign out")
    expect_player(tablet.page, None)

    page.reload()
    expect(page.locator("main")).to_contain_text("This link no longer works")
    expect(page.locator("main")).to_contain_text("You are still playing as Ana.")
    assert len(devices_of(ana.api)) == 1


@pytest.mark.long
def test_a_link_with_a_token_gives_the_device_another_until_it_is_revoked(visit):
    phone = visit()
    phone.allow("status of 401")
    ana = phone.api.sign_up("Ana")
    spare = ana.post("/v1/me/tokens")
    page = phone.open(f"/sign-in?token={spare['token']}")
    phone.click("Sign in")
    expect_player(page, "Ana")
    assert len(devices_of(ana)) == 3 and Api(ana.http, spare["token"]).get("/v1/me")

    ana.ask("DELETE", f"/v1/me/tokens/{spare['id']}")
    phone.open(f"/sign-in?token={spare['token']}")
    expect(page.locator("h1")).to_have_text("This link no longer works")

    ana.ask("PATCH", "/v1/me", {"name": "Anita"})
    phone.open("/")
    page.reload()
    expect(page.locator("h1")).to_have_text("Pull up a chair, Anita")


def test_a_recovery_code_brings_a_player_to_a_cleared_browser(visit):
    ana, cleared = visit("Ana", viewport=PHONE), visit(viewport=PHONE)
    cleared.allow("status of 403")
    page = ana.open(f"/players/{ana.api.id}")
    ana.click("Save a recovery code", "link")
    ana.click("Make a recovery code")
    code = page.locator(".recovery-code").text_content()
    with page.expect_download() as saved:
        ana.click("Save as a file")
    assert code in Path(saved.value.path()).read_text("utf-8")
    ana.click("Close")
    with page.expect_download() as saved:
        ana.click("Export my data")
    assert json.loads(Path(saved.value.path()).read_bytes())["sign_in_codes"][0]["works"]

    field = cleared.open("/settings").get_by_label("Recovery code")
    field.fill(code[:-1])
    field.press("Enter")
    expect(cleared.page.locator(".fault")).to_contain_text("That code does not work.")
    cleared.check_accessibility()
    field.fill(code.lower())
    field.press("Enter")
    cleared.click("Sign in")
    expect_player(cleared.page, "Ana")


def test_the_second_half_of_a_double_tap_answers_no_dialog(visit):
    ana = visit("Ana")
    page = ana.open("/settings")
    ana.click("Erase me")
    page.get_by_role("dialog").get_by_role("button", name="Erase me").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    ana.click("Cancel")
    assert ana.api.get("/v1/me")["name"] == "Ana"
