"""A page shares one socket, and does without it where a proxy is in the way."""

from playwright.sync_api import expect

from tests.rig.nginx import nginx_before
from tests.web.playing import expect_version, table_of_two


def play_a_turn(ana):
    """Returns the last part of each path that the page asked for, and its sockets."""
    asked, sockets = set(), []
    ana.page.on("request", lambda sent: asked.add(sent.url.partition("?")[0].rpartition("/")[2]))
    ana.page.on("websocket", lambda socket: sockets.append(socket))
    table, _ = table_of_two(ana.api, "bambam")
    page = ana.open(f"/tables/{table['id']}")
    expect_version(page, ana.api.act(table)["version"])
    page.locator('[data-zone="deck"]').click()
    expect_version(page, table["version"] + 2)
    return asked, sockets


def test_a_page_follows_and_moves_on_one_socket(visit):
    ana = visit("Ana")
    asked, sockets = play_a_turn(ana)
    ana.page.evaluate("location.hash = '#/'")
    other, _ = table_of_two(ana.api, "tapas")
    expect(ana.page.locator(f'a[href*="{other["id"]}"]').first).to_be_visible()
    assert len(sockets) == 1 and not asked & {"stream", "actions"}


def test_it_falls_back_to_a_stream_and_http(visit, service_url):
    with nginx_before(service_url, {"proxy_set_header Upgrade $http_upgrade;": ""}) as nginx:
        ana = visit("Ana", url=nginx.url, ignore_https_errors=True)
        asked, _ = play_a_turn(ana)
        ana.page.goto("about:blank")
    assert asked >= {"stream", "actions"}
