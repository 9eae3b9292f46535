"""Creating a tournament, entering it, the officials' dialogs, and a large field."""

import csv
import re

from playwright.sync_api import expect

from tests.rig.browser import PHONE


def hosted(host, names=(), **settings):
    """A tournament's path in the API, and its address in the client."""
    plan = {"name": "Open", "game": "tapas", "rounds": 2, "clock": None} | settings
    address = f"/tournaments/{host.api.post('/v1/tournaments', plan)['id']}"
    if names:
        host.api.ask("POST", f"/v1{address}/roster", content="\n".join(["name", *names]))
    return f"/v1{address}", address


def rule(official, verb, reason):
    official.page.get_by_label("Reason").fill(reason)
    official.page.get_by_role("dialog").get_by_role("button", name=verb, exact=True).click()
    expect(official.page.get_by_role("dialog")).to_have_count(0)


def test_the_form_sends_every_setting(visit):
    host = visit("Hana", viewport=PHONE)
    page = host.open("/tournaments/new")
    for summary in page.locator("summary").all():
        summary.click()
    typed = {"Top cut": "4", "Most entrants": "12", "Points by place": "5, 2 0", "Seed": "s"}
    for label, text in (typed | {"Points for a bye": "1"}).items():
        page.get_by_label(re.compile(f"^{label}")).fill(text)
    page.get_by_label("Name", exact=True).fill("League")
    page.get_by_label("Round robin").check()
    page.get_by_label("Tapas").check()
    chosen = {
        "Seats at a table": "3",
        "Largest table": "5",
        "Time for a move": "30 seconds",
        "Going through": "The best two",
        "First tie-break": "Head to head",
        "Third tie-break": "None",
    }
    for label, choice in chosen.items():
        page.get_by_label(label).select_option(label=choice)
    page.get_by_label("By invitation").check()
    page.get_by_label("Drop no-shows").uncheck()
    host.check_width()
    host.check_accessibility()
    host.click("Create the tournament")

    expect(page.get_by_role("heading", name="League")).to_be_visible()
    wanted = {
        "game": "tapas",
        "format": "round_robin",
        "table_size": {"min": 2, "preferred": 3, "max": 5},
        "clock": {"seconds_per_prompt": 30},
        "top_cut": 4,
        "advance": 2,
        "cap": 12,
        "points": [5, 2, 0],
        "bye_points": 1,
        "tie_breaks": ["head_to_head", "game_score"],
        "seed": "s",
        "invite_only": True,
        "drop_absent": False,
    }
    made = host.api.get(f"/v1{page.url.partition('#')[2]}")
    assert {setting: made[setting] for setting in wanted} == wanted

    host.click("Tournaments", "link")
    expect(page.get_by_role("region", name="Yours")).to_contain_text("League")
    host.check_width()
    host.check_accessibility()


def test_an_invited_stranger_enters_drops_and_rejoins(visit):
    host, ana = visit("Hana"), visit()
    host.open(hosted(host, invite_only=True)[1])
    host.click("Invite")
    page = ana.open(host.page.get_by_label("Invite link").input_value())
    host.click("Close")
    seen_by_host = host.page.locator(".entrants li")

    ana.click("Enter")
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    expect(seen_by_host).to_contain_text(["Ana"])
    ana.click("Drop out")
    page.get_by_role("dialog").get_by_role("button", name="Drop out").click()
    expect(seen_by_host).to_contain_text(["dropped"])
    host.check_accessibility()
    ana.click("Rejoin")
    expect(page.get_by_role("heading", name="You are in")).to_be_visible()
    expect(seen_by_host).not_to_contain_text("dropped")


def test_a_person_added_by_name_types_their_code_and_keeps_their_own_player(visit):
    host, bo = visit("Hana"), visit("Bo")
    path, address = hosted(host)
    host.open(address)
    host.click("Add a person")
    host.page.get_by_label("Their name").fill('Roberto "Bo", Jr')
    host.click("Add")
    code = host.page.locator("dialog code").inner_text()
    host.click("Close")
    host.click("Claim links", "link")
    expect(host.page.locator(".slip code")).to_have_text(code)
    host.check_accessibility()

    page = bo.open(address)
    bo.click("I have a claim code")
    page.get_by_label("Claim code").fill(f" {code.upper()}")
    bo.click("Continue")
    expect(page.get_by_role("heading", name='Are you Roberto "Bo", Jr?')).to_be_visible()
    bo.check_accessibility()
    bo.click("Claim it as Bo")
    expect(page.get_by_role("heading", name="You are in")).to_be_visible()
    expect(host.page.locator(".slip")).to_have_count(0)
    assert [one["player"] for one in host.api.items(f"{path}/entrants")] == [bo.api.id]

    host.open(f"{address}/claim?code={code}")
    expect(host.page.get_by_role("heading", name="This link has been used")).to_be_visible()


def test_a_judge_rules_and_the_host_stops(visit):
    host, judge = visit("Hana"), visit("Jo")
    address = hosted(host, ["Ana", "Bo", "Cy"], manual_rounds=True)[1]
    host.open(address)
    page = judge.open(address)
    host.click("Add bots")
    host.click("Add")
    expect(host.page.locator(".entrants li")).to_have_count(4)
    expect(page.get_by_role("button", name="Manage Ana")).to_have_count(0)
    host.click("Judges")
    host.page.get_by_label("Link to the new judge").fill(f"{host.url}/#/players/{judge.api.id}")
    host.click("Name the judge")

    judge.click("Preview")
    expect(page.locator("dialog .pairing li")).to_have_count(4)
    previewed = page.locator("dialog .pairing bdi").all_inner_texts()
    judge.click("Close")
    expect(page.get_by_role("button", name="Start")).to_have_count(0)
    host.click("Start")
    host.click("Start round 1")
    judge.click("Tables")
    expect(page.locator(".pairing bdi")).to_have_text(previewed)

    judge.click("Rule on table 1")
    judge.click("Void the game")
    rule(judge, "Void the game", "The lights went out")
    judge.click("Entrants")
    judge.click("Manage Ana")
    judge.click("Give a penalty")
    rule(judge, "Give the penalty", "<i>Slow</i> play")
    judge.click("Manage Bo")
    judge.click("Disqualify")
    rule(judge, "Disqualify", "Table talk")
    judge.click("Rulings")
    judge.click("Revoke")
    rule(judge, "Revoke the penalty", "A mistake")
    host.click("Stop early")
    rule(host, "Stop it", "The hall is closing")

    expect(page.locator(".rulings li")).to_contain_text(
        [
            "The tournament was stoppedThe hall is closingHana",
            "Ana had a penalty revokedA mistakeJo",
            "Bo was disqualifiedTable talkJo",
            "Ana lost 1 point<i>Slow</i> playJo",
            "Table 1 of round 1 was voidedThe lights went outJo",
        ]
    )
    expect(page.get_by_text("Finished after 1 round")).to_be_visible()
    judge.check_accessibility()


def test_an_official_finds_the_tables_still_in_play_by_keyboard(visit):
    host = visit("Hana")
    pairs = {"min": 2, "preferred": 2, "max": 2}
    path, address = hosted(host, [f"Player {number}" for number in range(15)], table_size=pairs)
    host.api.post(f"{path}/start")
    page = host.open(address)
    expect(page.locator(".byes")).to_contain_text("Player")

    page.get_by_role("button", name="Rule on table 3").press("Enter")
    page.get_by_role("button", name="End the game").press("Enter")
    expect(page.get_by_label("Reason")).to_be_focused()
    page.keyboard.type("Nobody came\n")
    expect(page.get_by_role("link", name="Replay table 3")).to_be_visible()
    expect(page.get_by_role("button", name="Rule on table 3")).to_be_focused()

    page.get_by_label("Only tables in play").press("Space")
    expect(page.locator(".pairing h3")).to_have_text([f"Table {n}" for n in (1, 2, 4, 5, 6, 7)])


def test_a_large_field_is_searched_while_it_grows_and_printed_whole(visit):
    host = visit("Hana")
    path, address = hosted(host, ["=Zoë", *(f"Player {number}" for number in range(209))])
    page = host.open(address)
    expect(page.locator(".entrants li")).to_have_count(60)
    host.click("Show more (150 left)")
    expect(page.locator(".entrants li")).to_have_count(120)

    search = page.get_by_label("Find a name")
    search.fill("zo")
    host.api.post(f"{path}/entrants", {"bot": "random", "name": "Zoetrope"})
    expect(page.locator(".entrants bdi")).to_have_text(["=Zoë", "Zoetrope"])
    page.keyboard.type("et")
    expect(search).to_have_value("zoet")
    expect(page.locator(".entrants bdi")).to_have_text(["Zoetrope"])

    host.click("Claim links", "link")
    expect(page.locator(".slip")).to_have_count(60)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".slip")).to_have_count(210)
    page.emulate_media(media="print")
    expect(page.locator(".slip").last.get_by_text("I have a claim code")).to_be_visible()
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    with page.expect_download() as saved:
        host.click("Download")
    rows = list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 210
    assert rows[0] == {"name": "'=Zoë", "link": page.get_by_label("Link for =Zoë").input_value()}

    host.open(f"{address}/projector")
    host.click("Hold this page")
    caption = page.locator(".gathering h2 small")
    shown = int(re.fullmatch(r"page (\d) of 9", caption.inner_text())[1])
    host.click("Next page")
    expect(caption).to_have_text(f"page {shown % 9 + 1} of 9")
