"""The pages' ways out of a mishap, and what they must not offer."""

import re

from playwright.sync_api import expect

from tests.rig.browser import PHONE
from tests.web.test_tournament_pages import hosted, rule

PAIRS = {"min": 2, "preferred": 2, "max": 2}


def test_the_settings_page_keeps_what_was_typed_and_sends_only_what_changed(visit):
    host = visit("Hana", viewport=PHONE, timezone_id="Europe/Madrid")
    terms = {"options": {"lucky_cards": False}, "clock": {"seconds_per_prompt": 45}, "top_cut": 4}
    path, address = hosted(host, ["Ana", "Bo", "Cy"], round_seconds=7200, **terms)
    before = host.api.get(path)
    page = host.open(f"{address}/settings")
    page.get_by_label("Rounds", exact=True).fill("7")
    page.get_by_role("radio", name="Knockout").check()
    page.get_by_label("Swiss").check()
    expect(page.get_by_label("Rounds", exact=True)).to_have_value("7")
    page.get_by_text("Times and description").click()
    page.get_by_label("Start time").fill("2999-01-01T20:00")
    page.get_by_label("Description").fill("Bring <b>snacks</b>")
    host.click("Save the settings")

    expect(page.locator(".description")).to_have_text("Bring <b>snacks</b>")
    after = host.api.get(path)
    changed = {name: after[name] for name in after if after[name] != before[name]}
    assert changed.keys() == {"planned_rounds", "starts_at", "description", "version", "receipt"}
    assert changed["starts_at"] == "2999-01-01T19:00:00.000Z"
    host.api.post(f"{path}/start")
    host.click("Settings", "link")
    expect(page.get_by_label("Rounds", exact=True)).to_be_visible()
    expect(page.get_by_text("Points and ties")).to_have_count(0)


def test_a_claim_whose_reply_is_lost_is_finished_after_a_reload(visit):
    host, ana = visit("Hana"), visit(viewport=PHONE)
    path, address = hosted(host, ["Ana"])
    code = host.api.items(f"{path}/claims")[0]["claim_code"]
    ana.allow("/claims")
    page = ana.open(f"{address}/claim?code=e1-aaaaaaaa")
    expect(page.get_by_role("heading", name="That is not a claim code")).to_be_visible()
    expect(page.get_by_text("Ana")).to_have_count(0)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ana.open(f"{address}/claim?code={code}")
    page.route("**/claims", lose_the_reply)
    with page.expect_event("requestfailed"):
        ana.click("Yes, claim my place")
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    assert not host.api.items(f"{path}/entrants")[0]["unclaimed"]
    ana.open(f"{address}/claim?code={code}")
    expect(page.get_by_role("heading", name="You are in")).to_be_visible()


def test_the_host_mends_the_list_and_is_warned_of_who_would_miss_a_round(visit):
    host, twin, guest = visit("Hana", viewport=PHONE), visit("Ana"), visit("Gil")
    terms = {"check_in": True, "play": "in_person", "manual_rounds": True, "table_size": PAIRS}
    path, address = hosted(host, ["Ana", "Boo", "Cy"], **terms)
    twin.allow("status of 409")
    twin.open(address)
    twin.click("Enter")
    twin.click("Someone else")
    page = host.open(address)
    expect(page.locator(".entrants li")).to_have_count(4)
    page.get_by_role("button", name="Manage Ana").last.click()
    host.check_width()
    host.click("Merge")
    page.get_by_label("The entrant to keep").select_option(label="Ana")
    host.click("Merge them")
    host.click("Manage Boo")
    host.click("Rename")
    page.get_by_label("Their name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator(".entrants bdi")).to_have_text(["Ana", "Bo", "Cy"])

    host.click("More")
    host.click("Invite a player")
    page.get_by_label("Link to their page").fill(guest.api.id)
    host.click("Invite them")
    guest.open(address)
    guest.click("Accept")
    host.click("Check in many")
    host.click("Tick everyone")
    page.get_by_role("checkbox", name="Cy").uncheck()
    host.check_width()
    host.click("Check them in")
    expect(twin.page.get_by_role("heading", name="You are checked in")).to_be_visible()

    (table,) = host.api.post(f"{path}/start")["rounds"][0]["tables"]
    host.api.post(f"{path}/tables/{table['id']}/report", {"scores": [2, 1]})
    host.click("Release round 2")
    expect(page.get_by_role("dialog")).to_contain_text("has not checked in: Cy")


def test_a_knockout_marks_who_went_through_and_offers_no_way_back_in(visit):
    host, ana = visit("Hana", viewport=PHONE), visit("Ana")
    terms = {"format": "knockout", "play": "in_person", "manual_rounds": True, "table_size": PAIRS}
    path, address = hosted(host, ["Bo", "Cy", "Di"], **terms)
    ana.api.post(f"{path}/entrants")
    winners = []
    for table in host.api.post(f"{path}/start")["rounds"][0]["tables"]:
        winners.append(min(table["entrants"]))
        scores = [int(one == winners[-1]) for one in table["entrants"]]
        host.api.post(f"{path}/tables/{table['id']}/report", {"scores": scores})
    page = host.open(address)
    names = {one["id"]: one["name"] for one in host.api.items(f"{path}/entrants")}
    through = page.locator(".pairing li", has_text="Through").locator("bdi")
    expect(through).to_have_text([names[one] for one in winners])
    host.check_width()

    host.click("Rule on table 1")
    host.click("Correct the result")
    page.get_by_label(f"Score of {names[winners[0]]}").fill("-1")
    expect(page.get_by_label(f"Place of {names[winners[0]]}")).to_have_value("2")
    page.get_by_label(f"Place of {names[winners[0]]}").select_option("1st")
    expect(page.get_by_text("These places do not follow the scores")).to_be_visible()
    host.click("Cancel")

    host.click("Release round 2")
    expect(page.get_by_role("heading", name="The final")).to_be_visible()
    ana.api.post(f"{path}/entrants/me/drop")
    expect(ana.open(address).get_by_text("You are out of the tournament")).to_be_visible()
    expect(ana.page.get_by_role("button", name="Rejoin")).to_have_count(0)

    host.click("Rule on table 1")
    host.click("Void the game")
    rule(host, "Void the game", "Misdeal")
    expect(page.get_by_text("A knockout table has no winner")).to_be_visible()
    host.click("Rule on table 1")
    host.click("Replay the game")
    rule(host, "Replay the game", "Misdeal")
    host.click("More")
    host.click("Call it off")
    rule(host, "Call it off", "The hall is closing")
    host.click("Tournaments", "link")
    expect(page.get_by_role("region", name="Yours")).to_contain_text("Called off")


def test_the_projector_shows_every_place_and_every_letter(visit):
    host = visit("Hana")
    names = [f"María de los Ángeles Fernández-Villaverde {number}" for number in range(52)]
    path, address = hosted(host, names, play="in_person", round_seconds=2700)
    table = host.api.post(f"{path}/start")["rounds"][0]["tables"][0]
    host.api.post(f"{path}/tables/{table['id']}/report", {"scores": [4, 3, 2, 1]})
    page = host.open(f"{address}/projector")
    expect(page.locator(".leaders h2")).to_have_text(re.compile(r"page \d of 6"))
    host.check_width()
    is_cut = "all => all.some(one => one.parentNode.scrollWidth > one.parentNode.clientWidth + 1)"
    assert not page.locator(".projector bdi").evaluate_all(is_cut)
    assert page.locator("html").evaluate("root => root.scrollHeight - root.clientHeight") == 0
