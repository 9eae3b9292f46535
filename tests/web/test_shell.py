"""What every page has: the masthead, the language switch, and the way to a home screen."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.rig.reading import check_reading
from tests.web.playing import finish, table_of_two
from tests.web.test_players import wait_for_rating

NARROWEST = {"width": 320, "height": 568}


def test_a_stranger_switches_language_in_a_masthead_that_fits_the_narrowest_phone(visit):
    stranger = visit(viewport=NARROWEST)
    page = stranger.open("/sign-in")
    for switch, other, title in (
        ("Language", "Español", "Iniciar sesión"),
        ("Idioma", "English", "Sign in"),
    ):
        stranger.click(switch)
        stranger.click(other)
        expect(page.locator("h1")).to_have_text(title)
        stranger.check_width()
        assert page.locator("#masthead nav").evaluate("nav => nav.scrollWidth <= nav.clientWidth")


@pytest.mark.long
def test_a_players_own_pages_read_in_spanish(visit):
    ana = visit("Ana", viewport=PHONE, locale="es")
    table, ben = table_of_two(ana.api, "dessert")
    finish(table, ana.api, ben)
    wait_for_rating(ana.api, "dessert")
    ben.open("me", f"player:{ana.api.id}")
    table_of_two(ana.api, "tapas")
    page, names = ana.page, ["Ana", "Ben", "Dessert", "The Adventure of Bambam: Cooking Class"]

    for picture, address in {
        "scores": "/scoreboards",
        "player": f"/players/{ana.api.id}",
        "opponent": f"/players/{ben.id}",
        "sign-in": "/sign-in",
        "settings": "/settings",
    }.items():
        ana.open(address)
        expect(page.locator("#alerts .alert")).to_have_count(2)
        check_reading(page, names, picture)
    for picture, name in {
        "sign-out": "Cerrar sesión",
        "erase": "Borrar mi cuenta",
        "recovery": "Crear un código de recuperación",
        "link": "Crear un enlace de inicio de sesión",
    }.items():
        ana.click(name)
        code = page.get_by_role("dialog").text_content().partition("Solo se")[0]
        check_reading(page, [*names, code if picture == "recovery" else ""], picture)
        page.keyboard.press("Escape")


@pytest.mark.long
def test_chromium_would_install_the_client(browser, service_url, tmp_path):
    """It takes the whole browser and a profile: the headless shell installs nothing."""
    if not (path := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with browser.browser_type.launch_persistent_context(tmp_path, executable_path=path) as profile:
        page = profile.new_page()
        tools = profile.new_cdp_session(page)
        faults = {}
        for address in "/docs", "/":
            page.goto(service_url + address)
            faults[address] = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert faults["/docs"] and not faults["/"], faults
