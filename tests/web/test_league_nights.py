"""Two league nights with real cards, by clicking alone, on phones."""

import re

import segno
from playwright.sync_api import expect

from hosting.records.verdicts import examine
from tests.hosting.tournaments.roster.books import xlsx, xlsx_rows
from tests.rig.browser import PHONE

ANA, BO, CY, DI, EVA, FLO = "Ana Ruiz", "Bo Berg", "Cy Diaz", "Di Lee", "Eva Noor", "Flo Roth"


def test_two_league_nights_add_up_by_hand(visit):
    host, ana, bo = (visit(name, viewport=PHONE) for name in ("Hana", None, None))
    page = host.open("/tournaments")
    host.click("Start a league", "link")
    page.get_by_label("Name", exact=True).fill("Winter league")
    page.get_by_label("Tapas").check()
    look_over(host)
    host.click("Create the league")
    first_night(host, ana, bo)
    second_night(host, ana, visit())

    ana.click("League", "link")
    by_hand = [
        ["1", ANA, "18", "2", "8", "10"],
        ["2", BO, "14", "2", "10", "4"],
        ["3", CY, "11", "2", "5", "6"],
        ["4", EVA, "9", "2", "6", "3"],
        ["5", DI, "8", "1", "\N{EN DASH}", "8"],
        ["6", FLO, "5", "1", "\N{EN DASH}", "5"],
    ]
    expect(ana.page.locator(".standings td")).to_have_text([one for row in by_hand for one in row])
    expect(ana.page.locator(".standings tr[aria-current]")).to_contain_text(ANA)
    look_over(ana)
    with ana.page.expect_download() as saved:
        ana.click("Download the record")
    with saved.value.path().open("rb") as record:
        finding = examine(record)
    assert (finding.verdict, finding.unchecked) == ("sound", ("names", "results"))
    assert {"round_withdrawn", "seats_swapped"} <= {ruling.type for ruling in finding.rulings}


def first_night(host, ana, bo):
    """A no-show, a dispute, an added round and a walk-in. It ends Bo 6, Ana 3, Eva 2, Cy 1."""
    page = host.page
    host.click("Host the next tournament", "link")
    page.get_by_label("Name", exact=True).fill("Week 1")
    page.get_by_label("In person").check()
    page.get_by_label("Rounds", exact=True).fill("1")
    page.get_by_text("Times and description").click()
    page.get_by_label("Time for a round").fill("45")
    look_over(host)
    host.click("Create the tournament")
    upload(host, ANA, BO, CY, DI)
    for phone, link in zip((ana, bo), claim_links(host, ANA, BO), strict=True):
        phone.open(link)
        phone.click("Yes, claim my place")
    host.click("Start")
    host.click("Start round 1")

    expect(ana.page.get_by_role("heading", name="You are at table 1")).to_be_visible()
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"^4[45]:\d\d$"))
    host.click("Pause the timer")
    host.click("Add time")
    host.click("Add the time")
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"^Paused at (49|50):"))
    host.click("Resume")

    host.click("Tables")
    host.click("Rule on table 1")
    host.click("Forfeit an entrant")
    page.get_by_label("Who forfeits").select_option(label=DI)
    give_reason(host, "Never came", "Forfeit their game")

    expect(ana.page.locator(".pairing li", has_text=DI)).to_contain_text("forfeit")
    ana.click("Report the result")
    give_scores(ana, {ANA: 21, BO: 12, CY: 7}, "Send the result")
    expect(bo.page.get_by_role("heading", name="Is this result right?")).to_be_visible()
    look_over(bo)
    bo.click("Dispute")
    give_scores(bo, {BO: 22}, "Send the result")
    expect(page.get_by_text("Table 1 of round 1 is disputed.")).to_be_visible()
    look_over(host)
    host.click("Settle table 1")
    give_scores(host, {ANA: 21, BO: 22, CY: 7}, "Save the result")

    expect(page.get_by_text("Finished after 1 round")).to_be_visible()
    host.click("Add a round")
    host.click("Add the round")
    host.click("Add a person")
    page.get_by_label("Their name").fill(EVA)
    host.click("Add")
    expect(page.get_by_role("img", name=f"QR code for {EVA}")).to_be_visible()
    host.check_width()
    host.click("Close")
    host.click("Release round 2")
    bo.click("Report the result")
    give_scores(bo, {BO: 30, EVA: 20, ANA: 10, CY: 5}, "Send the result")
    ana.click("Confirm")
    expect(bo.page.get_by_role("heading", name="You won the tournament!")).to_be_visible()
    host.click("League", "link")


def second_night(host, ana, room):
    """The pairing is repaired. Each table's winner, second and third are parted by their scores."""
    page = host.page
    host.click("Host the next tournament", "link")
    page.get_by_label("Name", exact=True).fill("Week 2")
    page.get_by_label("Rounds", exact=True).fill("1")
    host.click("Create the tournament")
    host.click("Enter league members")
    page.get_by_label(EVA).check()
    host.click("Enter them")
    upload(host, ANA, BO.upper(), CY, DI, FLO)
    ana.open(*claim_links(host, ANA))
    ana.click(f"Claim it as {ANA}")
    host.click("Start")
    host.click("Start round 1")

    expect(page.get_by_role("button", name="Pause the timer")).to_be_visible()  # It is paired.
    host.click("More")
    host.check_width()
    host.click("Pair round 1 again")
    give_reason(host, "One table has the only ramp", "Take the round back")
    host.click("Preview")
    expect(page.locator("dialog .pairing")).to_have_count(2)
    tables = [
        set(one.locator("bdi").all_inner_texts()) for one in page.locator("dialog .pairing").all()
    ]
    wanted = {ANA, BO.upper(), CY}
    movers = max(tables, key=lambda table: len(table & wanted)) ^ wanted or {ANA, CY}
    host.click("Swap two seats")
    for label, name in zip(("Move", "To the seat of"), movers, strict=True):
        seat = page.get_by_label(label)
        seat.select_option(seat.locator("option", has_text=name).get_attribute("value"))
    host.click("Swap them")
    expect(page.get_by_text("Your swaps would then lapse")).to_be_visible()
    host.check_width()
    host.click("Close")
    host.click("Release round 1")

    room.open(page.url.partition("?")[0] + "/projector")
    expect(room.page.locator(".pairing", has_text=ANA)).to_contain_text(CY)
    expect(room.page.get_by_role("timer")).to_be_visible()
    assert_shows_code_of(room.page.locator(".qr"), page.url.partition("?")[0])
    look_over(room)

    host.click("Tables")
    for scores in {ANA: 30, CY: 20, BO.upper(): 10}, {DI: 29, FLO: 19, EVA: 9}:
        table = page.locator(".pairing", has_text=next(iter(scores)))
        table.get_by_role("button", name="Enter the result").click()
        give_scores(host, scores, "Save the result")
    expect(ana.page.get_by_role("heading", name="You won the tournament!")).to_be_visible()


def upload(host, *names):
    rows = xlsx_rows(("First name", "Last name"), *(name.split() for name in names))
    file = {"name": "club.xlsx", "mimeType": "application/zip", "buffer": xlsx({"Club": rows})}
    host.click("Upload a roster")
    host.page.get_by_label("Roster file").set_input_files(file)
    host.click("Enter them all")
    expect(host.page.get_by_role("dialog")).to_have_count(0)


def claim_links(host, *names):
    host.click("Claim links", "link")
    links = [host.page.get_by_label(f"Link for {name}").input_value() for name in names]
    assert_shows_code_of(host.page.get_by_role("img", name=f"QR code for {names[0]}"), links[0])
    host.check_width()
    host.click("Back to the tournament", "link")
    return links


def assert_shows_code_of(picture, link):
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", picture.locator("path").get_attribute("d"))
    drawn = {(int(x) + step, int(y)) for x, y, width in runs for step in range(int(width))}
    rows = segno.make_qr(link, error="m", mask=2).matrix
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def give_scores(visitor, scores, verb):
    for name, score in scores.items():
        visitor.page.get_by_label(f"Score of {name}").fill(str(score))
    visitor.check_width()
    visitor.click(verb)
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def give_reason(visitor, reason, verb):
    visitor.page.get_by_label("Reason").fill(reason)
    visitor.click(verb)
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def look_over(visitor):
    visitor.check_width()
    visitor.check_accessibility()
