"""A small tournament, from its roster to its podium, by clicking alone."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE

ROSTER = "Club night\r\nNAME;Club\r\nAna García;Norte\r\n<b>Bo</b>;Sur\r\n=Cy;Sur\r\nDee;Sur\r\n"


@pytest.mark.long
def test_a_club_night_runs_from_a_roster_to_the_podium(visit):
    host, ana = visit(), visit(viewport=PHONE)
    create(host)
    enter_the_roster(host)
    claim_and_check_in(ana, link_for(host, "Ana García"))
    start(host)

    ana.click("Go to my table", "link")
    expect(ana.page.locator(".scene")).to_contain_text("<b>Bo</b>")
    first_table = ana.page.url
    end_the_game(host)
    correct(host, {"Ana García": ("1st", 10), "<b>Bo</b>": ("2nd", 5), "=Cy": ("3rd", 0)})
    host.click("Release round 2")
    host.click("Start round 2")

    # She is still looking at the last game's score.
    ana.click("Go to my table", "link")
    expect(ana.page).not_to_have_url(first_table)
    ana.click("Tournament", "link")
    expect(host.page.get_by_role("heading", name="Round 2 of 2")).to_be_visible()
    end_the_game(host)
    correct(host, {"Ana García": ("2nd", 30), "<b>Bo</b>": ("1st", 31), "=Cy": ("3rd", 0)})

    expect(ana.page.get_by_role("heading", name="You won the tournament!")).to_be_visible()
    expect(ana.page.locator(".podium bdi")).to_have_text(["Ana García", "<b>Bo</b>", "=Cy"])
    expect(ana.page.locator(".standings tbody tr")).to_have_text(
        [
            re.compile(r"^1.Ana García4\.5.*Game score 20$"),
            re.compile(r"^2.<b>Bo</b>4\.5.*Game score 18$"),
            re.compile(r"^3.=Cy0.*Points$"),
        ]
    )
    ana.check_width()
    ana.check_accessibility()
    sheet = csv.DictReader(download(ana, "Download for a spreadsheet").splitlines())
    assert [row["name"] for row in sheet] == ["Ana García", "<b>Bo</b>", "'=Cy"]
    assert len(json.loads(download(ana, "Download the record"))["tables"]) == 2

    host.click("Projector", "link")
    expect(host.page.locator(".projector .podium bdi").first).to_have_text("Ana García")
    host.check_accessibility()


def create(host):
    page = host.open("/tournaments")
    host.click("Host a tournament", "link")
    page.get_by_label("Your name").fill("Hana")
    host.click("Continue")
    page.get_by_label("Name", exact=True).fill("Club night")
    page.get_by_label("Tapas").check()
    page.get_by_label("Rounds", exact=True).fill("2")
    page.get_by_label("Time for a move").select_option("No clock")
    page.get_by_text("Who may enter").click()
    page.get_by_label("Check-in").check()
    page.get_by_text("Rounds and tables").click()
    page.get_by_label("I release each round").check()
    host.click("Create the tournament")


def enter_the_roster(host):
    def upload(text):
        file = {"name": "club.csv", "mimeType": "application/vnd.ms-excel"}
        host.page.get_by_label("Roster file").set_input_files(
            file | {"buffer": text.encode("windows-1252")}
        )

    host.allow("status of 422.*/roster")
    host.click("Upload a roster")
    upload(ROSTER + "ana garcía;Sur\r\n")
    expect(host.page.locator(".roster-preview")).to_contain_text("Row 7: 'ana garcía' is also in")
    upload(ROSTER)
    host.click("Enter them all")
    names = host.page.locator(".entrants bdi")
    expect(names).to_have_text(["Ana García", "<b>Bo</b>", "=Cy", "Dee"])


def link_for(host, name):
    host.click("Claim links", "link")
    link = host.page.get_by_label(f"Link for {name}").input_value()
    host.click("Back to the tournament", "link")
    return link


def claim_and_check_in(ana, link):
    page = ana.open(link)
    expect(page.get_by_role("heading", name="Are you Ana García?")).to_be_visible()
    ana.click("Yes, claim my place")
    ana.click("Check in")
    expect(page.get_by_role("heading", name="You are checked in")).to_be_visible()


def start(host):
    for name in "<b>Bo</b>", "=Cy":
        host.click(f"Manage {name}")
        host.click("Check in")
    expect(host.page.get_by_text("3 checked in")).to_be_visible()
    host.click("Start")
    expect(host.page.get_by_role("dialog")).to_contain_text("1 has not checked in")
    host.click("Start round 1")
    host.click("Tables")
    expect(host.page.locator(".pairing bdi")).to_have_count(3)
    host.check_accessibility()


def end_the_game(host):
    host.click("Rule on table 1")
    host.click("End the game")
    host.page.get_by_label("Reason").fill("Time was called")
    host.click("End the game")
    expect(host.page.get_by_role("link", name="Replay table 1")).to_be_visible()


def correct(host, results):
    host.click("Rule on table 1")
    host.click("Correct the result")
    for name, (place, score) in results.items():
        host.page.get_by_label(f"Place of {name}").select_option(place)
        host.page.get_by_label(f"Score of {name}").fill(str(score))
    host.page.get_by_label("Reason").fill("Agreed at the table")
    host.click("Save the result")
    expect(host.page.locator(".pairing")).to_contain_text("Corrected")


def download(visitor, button):
    with visitor.page.expect_download() as saved:
        visitor.click(button)
    return saved.value.path().read_text("utf-8-sig")
