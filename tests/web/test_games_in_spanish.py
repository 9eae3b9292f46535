"""Both games in Spanish on a phone, with no English left and nothing cut off."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.rig.reading import check_reading, faults_in
from tests.web.playing import clicks, table_in

NAMES = ["Ana", "Beto"]
GAMES = ["bambam", "tapas"]


@pytest.fixture
def ana(visit):
    return visit("Ana", viewport=PHONE, locale="es")


def read(page, picture):
    """The lobby has the names of other tests' players."""
    check_reading(page, [*NAMES, *page.locator(".rows bdi").all_text_contents()], picture)


def read_dialog(visitor, opener, picture):
    visitor.page.get_by_role("button", name=opener, exact=True).first.click()
    expect(visitor.page.get_by_role("dialog")).to_be_visible()
    read(visitor.page, picture)
    visitor.page.keyboard.press("Escape")


def read_before_each_click(visitor, most=None):
    faults = {fault for page in islice(clicks(visitor), most) for fault in faults_in(page, NAMES)}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_opened_and_its_first_turns_are_played(ana, game):
    beto = ana.api.sign_up("Beto")
    page = ana.open(f"/games/{game}/new?invite={beto.id}")
    page.get_by_label("Ritmo de bots").select_option(label="Al instante")
    page.get_by_label("Tiempo por jugada").select_option(label="3 días")
    read(page, f"{game}-new")
    ana.click("Abrir la mesa")
    expect(page.get_by_text("Reservado para Beto")).to_be_visible()
    read(page, f"{game}-waiting")
    read_dialog(ana, "Órdenes permanentes", f"{game}-orders")
    ana.click("Empezar con bots")
    ana.click("Empezar")
    read_before_each_click(ana, most=6)
    read(page, f"{game}-turn")
    read_dialog(ana, "Reglas", f"{game}-rules")


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_and_replayed(ana, game, seats):
    options = {"bambam": {"character_choice": "draft"}, "tapas": {"lucky_timing": "any_turn"}}
    bots = ["bot:greedy"] * (seats - 1)
    table = ana.api.open("me", *bots, game=game, options=options[game] if seats == 2 else {})
    page = ana.open()
    read(page, "home")
    read_dialog(ana, "Partida rápida", "quick-match")
    page.locator(f'main a[href$="{table["id"]}"]').click()
    read_before_each_click(ana)
    assert ana.api.look(table_in(page))["status"] == "finished"
    expect(page.locator("section.fairness")).to_be_visible()
    read(page, f"{game}-{seats}-result")

    ana.click("Ver la repetición", role="link")
    slider = page.get_by_role("slider", name="Momento")
    slider.fill(middle := str(int(slider.get_attribute("max")) // 2))
    expect(page.locator(".scene")).to_have_attribute("data-version", middle)
    read(page, f"{game}-{seats}-replay")
