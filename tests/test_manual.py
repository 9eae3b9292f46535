"""The manual's links lead somewhere, and the files and Python names that it gives exist."""

import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.kept.shelf import FIRST

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PUBLIC = (ROOT / "docs/public.md").read_text()


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_architecture_page_names_every_package_and_only_files_that_exist():
    named = set(re.findall(r"`((?:[a-z_]+/)+[a-z_.]*)`", prose(ROOT / "docs/architecture.md")))
    packages = {f"{path.parent.name}/" for path in ROOT.glob("*/__init__.py")}
    assert packages - {"benchmarks/", "tests/"} <= named
    assert [
        one for one in named if not any((base / one).exists() for base in (ROOT, ROOT / "service"))
    ] == []


def test_every_public_python_name_exists():
    rows = re.findall(r"^\|[^|]*\| `([\w.]+)` \| (`.*`) \|$", PUBLIC, re.MULTILINE)
    assert len(rows) >= 10
    for module, names in rows:
        for name in re.findall(r"`(\w+)`", names):
            resolve_name(f"{module}:{name}")


def run(code, folder, **env):
    done = subprocess.run(
        [sys.executable, "-W", "error::DeprecationWarning:__main__", "-c", code],
        cwd=folder,
        env=env,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_public_examples_run(tmp_path, redis_url):
    checking, building = re.findall(r"```python\n(.*?)```", PUBLIC, re.DOTALL)
    (tmp_path / "game.json").write_bytes((FIRST / "bambam-rules-1-default.json.gz").read_bytes())
    assert run(checking, tmp_path) == ["sound"]
    asking = "print(app.test_client().get('/v1/games').status_code)"
    assert run(building + asking, tmp_path, SOBREMESA_REDIS_URL=redis_url) == ["200"]
