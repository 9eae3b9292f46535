"""The page pledges and reveals by itself, checks the record, and shows a cheating service up."""

import gzip
import json
import re
import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from hosting.tables.dealing import pledge_of
from hosting.tables.setup import SeatSetup
from hosting.tournaments.commands import ReleaseRound
from tests.cheating.service import SWALLOWED, CheatingService
from tests.cheating.tricks import TRICKS, forges_the_pledge, plays_fair
from tests.cheating.verifying import verified
from tests.kept.shelf import FIRST, kept_record
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk

NO_WEBCRYPTO = "delete Crypto.prototype.subtle"


@pytest.fixture
def service_url(local):
    """In this process, so that a test can cheat and move the clock."""
    server = make_server("127.0.0.1", 0, local.app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,)).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


def report_in(page):
    return page.locator("section.fairness")


def sit(service, victim):
    table = service.open_table()
    victim.open(f"/tables/{table['id']}")
    victim.click("Take a seat")
    return table


def finish(service, victim, table):
    """The time to reveal runs out, the victim sees the deal, and the operator resigns."""
    wait_until(lambda: service.heard, "the reveal", seconds=30)
    service.local.skip(30)
    expect(victim.page.locator(".scene")).to_be_visible()
    service.operator.post(f"/v1/tables/{table['id']}/resign")
    expect(victim.page.locator(".story")).to_contain_text("Operator resigns")


def saved_receipts(victim):
    with victim.page.expect_download() as download:
        victim.click("Save my receipts")
    saved = json.loads(download.value.path().read_text())
    return [*saved["receipts"], *saved["hashes"]]


@pytest.mark.parametrize("has_webcrypto", [True, False])
def test_a_fair_game_is_checked_with_nothing_to_do(local, visit, tmp_path, has_webcrypto):
    service, ana = CheatingService(local, plays_fair), visit("Ana")
    if not has_webcrypto:
        ana.context.add_init_script(NO_WEBCRYPTO)
    table = sit(service, ana)
    finish(service, ana, table)
    expect(ana.page.locator(".fairness")).to_have_count(0)
    local.work()

    report = report_in(ana.page)
    expect(report).to_have_attribute("data-state", "held" if has_webcrypto else "unchecked")
    report.locator("summary").click()
    signature = "is signed by the key" if has_webcrypto else "The signature is unchecked"
    for words in signature, "every receipt", "chain is unbroken", "Your own part", "first shuffle":
        expect(report).to_contain_text(words)
    code, text = verified(ana.api, table, saved_receipts(ana), tmp_path)
    assert (code, "before the reveal of seat 0 and seat 1" in text) == (0, True)


@pytest.mark.parametrize("trick", TRICKS, ids=lambda trick: trick.name)
def test_the_page_shows_a_trick_and_its_receipts_convince_verify(local, visit, tmp_path, trick):
    service, victim = CheatingService(local, trick.at_reveal), visit("Victim")
    table = sit(service, victim)
    finish(service, victim, table)
    if trick.at_end:
        trick.at_end(service, table["id"])
    local.work()

    report = report_in(victim.page)
    expect(report).to_have_attribute("data-state", trick.state)
    expect(report.get_by_text(trick.page)).to_be_visible()
    if trick.state == "failed":
        expect(report).not_to_contain_text("Your own part of the shuffle was used")
    assert trick.verify in verified(victim.api, table, saved_receipts(victim), tmp_path)[1]


def test_a_deal_that_is_shown_but_is_not_the_logs_is_found_out(local, visit):
    service, victim = CheatingService(local, plays_fair), visit("Victim")
    table = victim.api.sit(service.operator.open("me", "open"))

    def with_another_hand(route):
        page = route.fetch().json()
        for event in page["items"][-1]["events"]:
            if event["type"] == "cards_drawn" and event["cards"]:
                event["cards"] = ["ham"] * (len(event["cards"]) + 1)
        route.fulfill(json=page)

    victim.page.route("**/events?*", with_another_hand, times=1)
    victim.open(f"/tables/{table['id']}")
    expect(victim.page.locator("p.fairness")).to_contain_text("cannot vouch for this deal")
    service.operator.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    victim.page.reload()
    expect(report_in(victim.page)).to_contain_text("you were shown what the log does not hold")


def test_entropy_that_was_sent_is_never_sent_for_other_terms(local, visit):
    def asks_again_with_a_new_seed(service, id, entropy):
        service.rewrite(id, seed=b"n" * 32)
        service.reveal(id)
        return SWALLOWED

    service, victim = CheatingService(local, asks_again_with_a_new_seed), visit("Victim")
    sit(service, victim)
    expect(victim.page.locator("#toast")).to_contain_text("already sent for another deal")
    assert len(service.heard) == 1


def test_a_pledge_that_is_not_the_browsers_own_is_warned_of_at_once(local, visit):
    service, victim = CheatingService(local), visit("Victim")
    table = service.operator.open("me", "open", "open")
    victim.open(f"/tables/{table['id']}")
    victim.click("Take a seat")
    expect(victim.page.get_by_role("button", name="Leave")).to_be_visible()
    victim.page.goto("about:blank")

    own = SeatSetup(service.operator.id, pledge=pledge_of("the operator's dice"))
    service.rewrite_setup(table["id"], places=(own, SeatSetup()))
    forges_the_pledge(service, table["id"])
    victim.open(f"/tables/{table['id']}")
    expect(victim.page.locator("p.fairness")).to_contain_text("has no part in the shuffle")
    service.operator.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    expect(report_in(victim.page)).to_have_attribute("data-state", "warning")


def test_a_host_who_has_gone_to_another_page_still_reveals_and_so_does_a_rematch(local, visit):
    ana, bo = visit("Ana"), local.api.sign_up("Bo")
    ana.open("/games/tapas/new")
    ana.click("Open the table")
    expect(ana.page.locator(".waiting-room")).to_be_visible()
    table = {"id": ana.page.url.rpartition("/")[2]}
    ana.open("/scoreboards")
    bo.sit(table)
    wait_until(lambda: bo.look(table)["protected_seats"] == [0], "Ana's reveal", seconds=30)

    bo.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    again = bo.post(f"/v1/tables/{table['id']}/rematch")
    ana.open(f"/tables/{table['id']}")
    ana.click(re.compile("^(Accept the r|R)ematch$"))
    wait_until(lambda: bo.look(again)["protected_seats"] == [0], "the next reveal", seconds=30)
    assert bo.look(again)["deal"]["pledges"] != bo.look(table)["deal"]["pledges"]


def test_an_entrant_is_protected_in_each_round_with_no_button(local, visit):
    desk = Desk(local.api, table_size={"min": 2, "preferred": 2, "max": 2})
    ana, bo = visit("Ana"), local.api.sign_up("Bo")
    desk.enter(ana.api, bo)
    ana.open(f"/tournaments/{desk.id}")
    wait_until(lambda: desk.look(ana.api)["you"]["pledge"], "Ana's pledge", seconds=30)
    ana.open("/scoreboards")
    local.stores.tournaments.execute(desk.id, ReleaseRound(1), desk.host.id)
    for _ in range(2):
        local.work()
        table = desk.table_of("e1")
        wait_until(lambda table=table: bo.look(table)["protected_seats"], "a reveal", seconds=30)
        bo.post(f"/v1/tables/{table['id']}/resign")


def test_a_page_checks_any_record_file(visit, tmp_path):
    visitor = visit()
    page = visitor.open("/check")

    def check(content):
        file = {"name": "record.json", "mimeType": "application/json", "buffer": content}
        page.get_by_label("Record", exact=True).set_input_files(file)
        visitor.click("Check the record")
        return report_in(page)

    tournament = check((FIRST / "tournament-pledged.json.gz").read_bytes())
    expect(tournament).to_contain_text(
        "first shuffle follows from the seed and the players' parts. (2 tables)"
    )
    expect(tournament).to_contain_text("not signed")

    record = kept_record("pledged")
    expect(check(json.dumps(record).encode("utf-16"))).to_have_attribute("data-state", "warning")
    record["entries"][2]["events"][0]["entropy"] = "<b>other dice</b>"
    expect(check(gzip.compress(json.dumps(record).encode()))).to_contain_text("version 3 does not")
    visitor.check_accessibility()
    expect(check(b'{"record": "table", "entries": 7}')).to_contain_text("malformed")
    check(b'{"record": ')
    expect(page.locator(".fault")).to_contain_text("The file record.json is not whole JSON")
    expect(report_in(page)).to_have_count(0)
