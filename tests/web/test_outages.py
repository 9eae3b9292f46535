"""A reload, a lost network and a restart of the service lose nothing."""

from playwright.sync_api import expect

from tests.web.playing import expect_version, table_of_two

UNREACHABLE = r"net::ERR_|status of 503|WebSocket"


def test_a_reload_brings_back_the_hand_and_the_story(visit):
    ana = visit("Ana")
    table, _ = table_of_two(ana.api, "bambam")
    page = ana.open(f"/tables/{table['id']}")
    page.locator('[data-zone="deck"]').click()
    expect(page.get_by_role("heading", name="Take one more card")).to_be_visible()
    expect(page.get_by_role("log").get_by_role("listitem").first).to_contain_text("from the deck")
    before = page.locator("main").aria_snapshot()

    page.reload()
    expect_version(page, table["version"] + 1)
    assert page.locator("main").aria_snapshot() == before


def test_a_page_that_was_cut_off_catches_up(visit):
    ana = visit("Ana")
    ana.allow(UNREACHABLE)
    table, ben = table_of_two(ana.api, "dessert")
    page = ana.open(f"/tables/{table['id']}")
    ana.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("Offline")
    ana.api.act(table)
    table = ben.act(ben.look(table))

    ana.context.set_offline(False)
    expect_version(page, table["version"])
    expect(page.locator("#offline")).to_be_empty()
    story = page.get_by_role("log").inner_text()
    page.reload()
    expect(page.get_by_role("log")).to_have_text(story, use_inner_text=True)


def test_a_move_made_while_the_service_is_down_is_played_once_it_is_back(visit, serve):
    ana, spectator = visit("Ana", url=serve.url), visit(url=serve.url)
    table, _ = table_of_two(ana.api, "bambam")
    for visitor in ana, spectator:
        visitor.allow(UNREACHABLE)
        visitor.open(f"/tables/{table['id']}")

    serve.kill()
    for visitor in ana, spectator:
        expect(visitor.page.locator("#offline")).to_contain_text("Offline")
    ana.page.locator('[data-zone="deck"]').click()
    expect(ana.page.get_by_text("Your move has not arrived yet")).to_be_visible()

    serve.start()
    for visitor in ana, spectator:
        expect_version(visitor.page, table["version"] + 1)
        expect(visitor.page.locator("#offline")).to_be_empty()
    assert ana.api.look(table)["version"] == table["version"] + 1


def test_a_move_waits_out_a_long_time_offline_and_says_so(visit):
    ana = visit("Ana")
    ana.allow(UNREACHABLE)
    table, _ = table_of_two(ana.api, "dessert")
    ana.page.clock.install()
    page = ana.open(f"/tables/{table['id']}")
    ana.context.set_offline(True)
    page.locator(".choice").first.click()
    expect(page.get_by_text("Your move has not arrived yet")).to_be_visible()
    with page.expect_request("**/actions"):
        page.clock.fast_forward("05:00")

    ana.context.set_offline(False)
    expect_version(page, table["version"] + 1)


def test_a_page_that_is_ahead_of_a_restored_log_goes_back(visit):
    ana = visit("Ana")
    table, _ = table_of_two(ana.api, "dessert")
    path = f"/v1/tables/{table['id']}"
    entries = ana.api.get(f"{path}/events")
    lost = {"type": "lost", "text": "This move was lost.", "minor": False}
    version = table["version"] + 1
    entries["items"].append(entries["items"][-1] | {"version": version, "events": [lost]})
    # The page first reads the table as it was before the restore, one version further on.
    ahead = table | {"version": version, "prompt": None}
    ana.page.route(f"**{path}", lambda route: route.fulfill(json=ahead), times=1)
    ana.page.route(f"**{path}/events?*", lambda route: route.fulfill(json=entries), times=1)
    page = ana.open(f"/tables/{table['id']}")

    expect_version(page, table["version"])
    expect(page.get_by_role("log")).not_to_contain_text(lost["text"])
    page.locator(".choice").first.click()
    expect_version(page, version)
