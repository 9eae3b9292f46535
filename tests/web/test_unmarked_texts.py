"""Every text of the web client is marked for translation."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UNMARKED = [
    'const TITLE = "Settings";',
    'const why = "the seed was changed";',
    "const left = `${number} left`;",
    'h("small", isOut ? "forfeit" : null);',
    'h("input", { "aria-label": "name" });',
    'button("go", start);',
    't("Waiting for {name}", { name: name ?? "nobody" });',
    "t(`Round ${number}`);",
    "t(text);",
    'tn("{count} card", many, 2);',
]
FINE = [
    'import { t } from "./Language file.js";',
    'h("p.muted", { role: "status", key: "seats" }, t("Waiting for {name}", { name }));',
    'tn("{count} card", "{count} cards", 2) + tc("a table", "Open");',
    'if (event.key === "Escape") node.querySelector("dialog input");',
    'throw new RangeError("a number is too large");',
    'const keys = ["Home", "End"]; // untranslated: the names of keys',
]


@pytest.fixture
def unmarked_in():
    if not (shutil.which("node") and (ROOT / "node_modules/acorn").exists()):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("this needs Node, and `npm ci`")

    def run(*paths):
        command = ["node", "scripts/client/unmarked-texts.js", *paths]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert (done.stderr, done.returncode) == ("", 1 if done.stdout else 0)
        return done.stdout.splitlines()

    return run


def test_each_planted_text_is_found_and_nothing_else(unmarked_in, tmp_path):
    planted = tmp_path / "planted.js"
    planted.write_text("\n".join(UNMARKED + FINE))
    lines = {int(fault.split(":")[1]) for fault in unmarked_in(planted)}
    assert lines == set(range(1, len(UNMARKED) + 1))
