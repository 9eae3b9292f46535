"""Behind the nginx of docs/proxies.md, pages carry on after a 502 or a 504."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.test_guide import GUIDES
from tests.rig.nginx import IMPATIENT, nginx_before
from tests.web.playing import expect_version, table_of_two

pytestmark = pytest.mark.parametrize("status", [502, pytest.param(504, marks=pytest.mark.long)])


@pytest.fixture
def nginx(serve):
    with nginx_before(serve.url, IMPATIENT) as nginx:
        yield nginx


@pytest.fixture
def outage(serve, status):
    """How to begin it, and how to end it."""
    return (serve.kill, serve.start) if status == 502 else (serve.pause, serve.resume)


def visitor_through(nginx, visit, name=None):
    visitor = visit(name, url=nginx.url, ignore_https_errors=True)
    visitor.allow(r"net::ERR_|status of 50[234]|WebSocket")
    return visitor


@pytest.mark.long
def test_the_web_client_sends_its_move_again_and_resumes_its_stream(nginx, visit, outage, status):
    ana, spectator = visitor_through(nginx, visit, "Ana"), visitor_through(nginx, visit)
    table, _ = table_of_two(ana.api, "bambam")
    for visitor in ana, spectator:
        visitor.open(f"/tables/{table['id']}")
        expect_version(visitor.page, table["version"])

    begin, end = outage
    begin()
    ana.page.locator('[data-zone="deck"]').click()
    for route in "actions", "(socket|stream)":
        nginx.wait_for(f"/{route} {status}")
    end()
    for visitor in ana, spectator:
        expect_version(visitor.page, table["version"] + 1)
        expect(visitor.page.locator("#offline")).to_be_empty()
    assert ana.api.look(table)["version"] == table["version"] + 1


def test_the_guides_example_follows_a_table_on(nginx, visit, outage, status):
    ana = visitor_through(nginx, visit, "Ana")
    table, _ = table_of_two(ana.api, "bambam")
    (follow,) = re.findall(r"```js\n(.*?)```", GUIDES[0].read_text("utf-8"), re.DOTALL)
    ana.page.goto("/healthz")

    begin, end = outage
    begin()
    ana.page.evaluate(
        f"""([token, id]) => {{
            {follow}
            follow("/v1", token, id, (table) => (document.title = `version ${{table.version}}`));
        }}""",
        [ana.api.token, table["id"]],
    )
    nginx.wait_for(f"/v1/me/tickets {status}")
    end()
    expect(ana.page).to_have_title(f"version {ana.api.act(table)['version']}")
