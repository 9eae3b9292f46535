"""Every text of the web client is marked for translation."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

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
def examine():
    if not (shutil.which("node") and (ROOT / "node_modules/acorn").exists()):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("this needs Node, and `npm ci`")

    def run(*paths):
        """The faults, and the strings that are marked."""
        command = ["node", "scripts/client/unmarked-texts.js", "--marked", *paths]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert done.returncode == (1 if done.stderr else 0)
        return done.stderr.splitlines(), set(map(json.loads, done.stdout.splitlines()))

    return run


def test_each_planted_text_is_found_and_nothing_else(examine, tmp_path):
    planted = tmp_path / "planted.js"
    planted.write_text("\n".join(UNMARKED + FINE))
    faults, _ = examine(planted)
    assert {int(fault.split(":")[1]) for fault in faults} == set(range(1, len(UNMARKED) + 1))


def test_every_text_of_the_client_is_marked_and_in_the_catalogue(examine):
    """Babel reads JavaScript with a lexer, which could pass over a text that the parser finds."""
    faults, marked = examine()
    assert faults == []
    extracted = set()
    with (ROOT / "languages/catalogues/es/web.po").open("rb") as file:
        for message in filter(lambda message: message.id, read_po(file)):
            extracted.update(message.id if message.pluralizable else [message.id])
            extracted.update([message.context] if message.context else [])
    assert marked == extracted
