"""The main paths in Firefox, by pointer and keys."""

from types import SimpleNamespace

import pytest

from tests.rig.api import Api
from tests.rig.browser import DESKTOP, PHONE
from tests.rig.firefox import find_firefox, running_firefox
from tests.web.playing import click_to_the_end

pytestmark = pytest.mark.long


@pytest.fixture
def firefox(tmp_path):
    path = find_firefox() or pytest.skip("this needs firefox-esr or firefox on the PATH")
    with running_firefox(path, tmp_path) as firefox:
        yield firefox
        assert not firefox.errors


@pytest.fixture
def sign_up(firefox, service_url):
    def new_player(name, viewport):
        page = firefox.new_page(viewport)
        page.goto(service_url)
        page.locator("#name").fill(f"{name}\ue007")  # WebDriver's Enter key.
        page.locator("h1", name).wait_for()
        return page

    return new_player


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_two_people_sign_up_open_a_table_and_play_it_out(sign_up, game):
    ana, ben = sign_up("Ana", DESKTOP), sign_up("Ben", PHONE)
    ana.locator(f"[data-game={game}] .button", "Open a table").click()
    choose(ana, "[name='option card_set']", f"short-{game}")
    press(ana, "Open the table")
    ana.locator(".share input").wait_for()
    ben.goto(address_of(ana))
    press(ben, "Take a seat")
    play_out(ana, ben)


def test_a_tournament_is_hosted_and_played(sign_up, service_url):
    host, ana = sign_up("Hana", DESKTOP), sign_up("Ana", PHONE)
    host.goto(f"{service_url}/#/tournaments/new")
    host.locator("[name=name]").fill("Club night")
    host.locator(".tile", "Tapas").click()
    host.locator("[name=rounds]").fill("1")
    choose(host, "[name=clock]", "")
    choose(host, "[name=seats]", "2")
    choose(host, "[name='option card_set']", "short-tapas")
    press(host, "Create the tournament")
    press(host, "More")
    press(host, "Enter myself")
    page = address_of(host)
    ana.goto(page)
    press(ana, "Enter")
    press(host, "Start")
    press(host, "Start round 1")
    for player in host, ana:
        press(player, "Go to my table")
    play_out(host, ana)

    ana.goto(page)
    ana.locator(".ticket", "Thank you for playing").wait_for()
    shown = ana.evaluate("""() => [...document.querySelectorAll(".podium bdi")]
        .map((name) => name.textContent)""")
    id = page.rpartition("/")[2]
    standings = Api(service_url).get(f"/v1/tournaments/{id}")["standings"]
    assert shown == [row["name"] for row in standings]


def test_a_player_is_recovered_in_a_new_browser_and_takes_an_invitation(
    firefox, sign_up, service_url
):
    ana, cleared = sign_up("Ana", DESKTOP), firefox.new_page(PHONE)
    ana.goto(f"{service_url}/#/settings")
    press(ana, "Make a recovery code")
    ana.locator(".recovery-code").wait_for()
    code = ana.evaluate("() => document.querySelector('.recovery-code').textContent")
    cleared.goto(f"{service_url}/#/sign-in")
    cleared.locator("[name=code]").fill(f"{code}\ue007")
    press(cleared, "Sign in")
    cleared.locator("h1", "Pull up a chair, Ana").wait_for()

    id = cleared.evaluate("() => document.querySelector('.me').hash").rpartition("/")[2]
    Api(service_url).sign_up("Ben").open("me", f"player:{id}")
    cleared.locator("#alerts .button", "Sit down").click()
    cleared.locator(".dock").wait_for()


def play_out(*pages):
    click_to_the_end(*(SimpleNamespace(page=page) for page in pages))
    for page in pages:
        page.locator(".fairness[data-state=held] summary", "The checks hold").wait_for()
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def press(page, text):
    page.locator(":is(main, dialog) .button", text).click()


def choose(page, selector, value):
    """A select's list is outside the page, where no pointer of WebDriver's reaches."""
    page.locator(".narrow [type=submit]").wait_for()
    chosen = """([selector, value]) => {
        const select = Object.assign(document.querySelector(selector), { value });
        for (const type of ["input", "change"]) {
            select.dispatchEvent(new Event(type, { bubbles: true }));
        }
        return select.value;
    }"""
    assert page.evaluate(chosen, [selector, value]) == value


def address_of(page):
    return page.evaluate("() => location.href")
