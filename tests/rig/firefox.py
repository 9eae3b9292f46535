"""A stock Firefox, driven by WebDriver BiDi. Playwright drives only a build of its own.

`Page` and `Locator` have the few methods of Playwright's that the tests need.
"""

import itertools
import json
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass, replace

from websockets.sync.client import connect

from tests.rig.waiting import wait_until

# With no name looked up, Firefox calls no service of its makers.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}
_MIDDLE = """([selector, text, index]) => {
    const found = [...document.querySelectorAll(selector)]
        .filter((one) => one.checkVisibility() && one.textContent.includes(text))[index];
    if (!found || found.disabled) return null;
    // The dock stays at the foot of the window, and may be over the middle.
    for (const block of ["nearest", "center", "start"]) {
        found.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
        const { left, top, width, height } = found.getBoundingClientRect();
        const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
        if (found.contains(document.elementFromPoint(x, y))) return { x, y };
    }
}"""


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def running_firefox(path, profile):
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    flags = ("--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
    process = subprocess.Popen([path, *flags], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        address = wait_until(
            lambda: json.loads((profile / "WebDriverBiDiServer.json").read_text()),
            "Firefox to listen",
            ignoring=(FileNotFoundError, json.JSONDecodeError),
        )
        url = f"ws://127.0.0.1:{address['ws_port']}/session"
        with connect(url, max_size=None, max_queue=None, proxy=None) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait()


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self.errors = []
        """What any page has thrown, or logged as an error."""
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def new_page(self, viewport):
        """A window with storage of its own."""
        user = self.send("browser.createUserContext")["userContext"]
        context = self.send("browsingContext.create", type="window", userContext=user)["context"]
        self.send("browsingContext.setViewport", context=context, viewport=viewport)
        return Page(self, context)

    def send(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=60))).get("id") != id:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@dataclass
class Page:
    firefox: Firefox
    context: str

    def goto(self, url):
        self.firefox.send(
            "browsingContext.navigate", context=self.context, url=url, wait="complete"
        )

    def evaluate(self, function, argument=None):
        reply = self.firefox.send(
            "script.evaluate",
            expression=f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def locator(self, selector, has_text=""):
        return Locator(self, selector, has_text)

    def perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.firefox.send("input.performActions", context=self.context, actions=[source])


@dataclass
class Locator:
    page: Page
    selector: str
    text: str
    index: int = 0

    def nth(self, index):
        return replace(self, index=index)

    def wait_for(self):
        """Its middle, once it is in view with nothing over it."""
        wanted = [self.selector, self.text, self.index]
        return wait_until(lambda: self.page.evaluate(_MIDDLE, wanted), str(wanted))

    def click(self):
        presses = ({"type": type, "button": 0} for type in ("pointerDown", "pointerUp"))
        self.page.perform("pointer", [{"type": "pointerMove", **self.wait_for()}, *presses])

    def fill(self, text):
        self.click()
        self.page.evaluate("() => document.activeElement.select()")
        keys = [{"type": type, "value": key} for key in text for type in ("keyDown", "keyUp")]
        self.page.perform("key", keys)
