"""The test vectors that the manual gives, by their names."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def section(page, title):
    return (DOCS / page).read_text("utf-8").partition(f"\n## {title}\n")[2].partition("\n## ")[0]


VECTORS = {
    name: value
    for page in ("records.md", "fair-deals.md")
    for name, value in re.findall(r"(?m)^\| (.+?) \| `(.+)` \|$", section(page, "Test vectors"))
}


def starting(words):
    [value] = (value for name, value in VECTORS.items() if name.startswith(words))
    return value
