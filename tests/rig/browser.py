"""A visitor to the web client in a real Chromium, watched for anything that a page must not do."""

import json
import re
import shutil
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.rig.api import Api

PATIENCE_MS = 30_000
PHONE = {"width": 375, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

_NAMES = (
    "chromium-headless-shell",  # The same engine with no window to draw, so it costs far less.
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
)
_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
# Preloading would have axe itself break the Content-Security-Policy, with copies of the styles.
_AXE = {"resultTypes": ["violations"], "preload": False}
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""


def find_chromium():
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def running_chromium(path):
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


class Visitor:
    """One person, with storage of their own. Keywords go to Playwright's `new_context`."""

    def __init__(self, browser, url, **options):
        self.url = url
        self.api = Api(url)
        """A stranger's client, until `sign_in` makes it this visitor's own."""
        self._faults, self._allowed = [], []
        # A service in the test's own process has no socket, and its pages fall back to streams.
        self.allow(r"WebSocket.* response code: 426")
        usual = {"base_url": url, "viewport": DESKTOP, "reduced_motion": "reduce"}
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda error: self._faults.append(f"uncaught: {error.error}"))
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()

    def sign_in(self, name):
        """Become a new player without the form. Call it before the first `open`."""
        self.api = self.api.sign_up(name)
        players = json.dumps([{"id": self.api.id, "name": name, "token": self.api.token}])
        self.context.add_init_script(
            f'if (location.host) localStorage["sobremesa.players"] ??= {json.dumps(players)}'
        )
        return self

    def open(self, address="/"):
        """Go to one of the client's addresses, such as "/scoreboards", or follow a whole link."""
        self.page.goto(address if "://" in address else f"/#{address}")
        expect(self.page.locator("main h1")).to_be_attached()
        return self.page

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=isinstance(name, str)).click()

    def allow(self, pattern):
        """Expect console errors like this. Chromium logs one for each refused or failed request."""
        self._allowed.append(re.compile(pattern))

    def check_accessibility(self):
        """Fail if axe finds anything serious in the page as it stands, in light or in dark."""
        for scheme, rules in ("dark", {"runOnly": ["color-contrast"]}), ("light", {}):
            self.page.emulate_media(color_scheme=scheme)
            found = Axe().run(self.page, options=_AXE | rules)
            impacts = {violation["impact"] for violation in found.response["violations"]}
            assert not impacts & {"serious", "critical"}, f"{scheme}: {found.generate_report()}"

    def check_width(self):
        """Fail if the page scrolls sideways."""
        root = self.page.locator("html")
        assert root.evaluate("root => root.scrollWidth - root.clientWidth") == 0

    def leave(self):
        """Close the browser's window, and return what went wrong in it."""
        self.context.close()
        self.api.http.close()
        return [
            fault for fault in self._faults if not any(ok.search(fault) for ok in self._allowed)
        ]

    def _note_message(self, message):
        if message.type == "error":
            self._faults.append(f"console: {message.text} at {message.location['url']}")

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.url}/"):
            self._faults.append(f"request to another host: {request.url}")
