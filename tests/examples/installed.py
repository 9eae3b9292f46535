"""The example game as another package, made visible without installing it for other tests."""

import tomllib
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "dessert"


def import_paths(folder):
    """Writes the metadata that an installer would, and returns what `sys.path` then needs."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    name, version = project["name"], project["version"]
    info = folder / f"{name}-{version}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    (info / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n{key} = {target}\n"
            for group, points in project["entry-points"].items()
            for key, target in points.items()
        )
    )
    return [str(folder), str(EXAMPLE)]
