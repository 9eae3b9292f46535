"""The host sees who a roster would enter, and is asked what is in doubt."""

from playwright.sync_api import expect

from tests.hosting.tournaments.roster.books import xlsx, xlsx_rows
from tests.rig.browser import PHONE
from tests.web.test_tournament_pages import hosted


def test_a_workbook_in_doubt_is_asked_about_and_shown_before_it_is_entered(visit):
    host = visit("Hana", viewport=PHONE)
    path, address = hosted(host, ["Jan Kolb"])
    page = host.open(address)
    people = [("1", "Mora", "Inés"), ("2", "Kolb", "Jan"), ("3", "Mora", "Inés")]
    book = xlsx({"Notes": xlsx_rows(["Snacks"]), "May": xlsx_rows(("Rank", "P1", "P2"), *people)})
    host.allow("status of 422.*/roster")
    host.click("Upload a roster")
    file = {"name": "club.xlsx", "mimeType": "application/octet-stream", "buffer": book}
    page.get_by_label("Roster file").set_input_files(file)
    preview, enter = page.locator(".roster-preview"), page.get_by_text("Enter them all")

    expect(preview).to_contain_text("any of the sheets 'Notes', 'May'")
    page.get_by_role("combobox", name="Sheet").select_option("May")
    expect(preview).to_contain_text("no column is headed as a name")
    page.get_by_label("Column with the name").select_option(label="C: P2 (Inés)")
    page.get_by_label("Followed by").select_option(label="B: P1 (Mora)")
    expect(preview).to_contain_text("'Inés Mora' is also in row 2")
    expect(enter).to_be_disabled()
    page.get_by_label("A name that comes twice").select_option(label="Two people")

    expect(page.get_by_label("To be added").locator("li")).to_have_text(
        ["Inés Mora", "Inés Mora (2)"]
    )
    expect(page.get_by_label("Left out")).to_have_text("Row 3, Jan Kolb: already entered")
    assert host.api.get(path)["entrants"] == 1
    host.check_accessibility()
    enter.click()
    expect(page.locator(".entrants bdi")).to_have_text(["Jan Kolb", "Inés Mora", "Inés Mora (2)"])


def test_a_walk_in_with_the_name_of_an_unclaimed_row_gets_a_link_of_their_own(visit):
    host = visit("Hana")
    path, address = hosted(host, ["Sam", "Bo"])
    page = host.open(address)
    host.click("Add a person")
    page.get_by_label("Their name").fill("Sam")
    host.click("Add")
    expect(page.get_by_role("heading", name="Sam is already entered")).to_be_visible()
    host.click("Go on")
    code = page.locator("dialog code").inner_text()
    codes = {row["name"]: row["claim_code"] for row in host.api.items(f"{path}/claims")}
    assert codes["Sam (2)"] == code != codes["Sam"]
