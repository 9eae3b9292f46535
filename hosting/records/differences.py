"""Say where two pieces of JSON first differ. Unlike `==`, it takes no 1.0 or true for 1."""

import json
from typing import Any

from events.entries import canonical

_LONGEST_QUOTE = 70


def difference(found: Any, expected: Any, path: str = "") -> str | None:
    """None if they are the same."""
    if canonical(found) == canonical(expected):
        return None
    if isinstance(found, dict) and isinstance(expected, dict):
        return _between_objects(found, expected, f"{path}." if path else "")
    if isinstance(found, list) and isinstance(expected, list):
        for index, (one, other) in enumerate(zip(found, expected, strict=False)):
            if fault := difference(one, other, f"{path}[{index}]"):
                return fault
        counts = f"{path} has {len(found)} items, and should have {len(expected)}"
        return None if len(found) == len(expected) else counts
    if type(expected) is float and type(found) is int and found == expected:
        return None  # JavaScript and jq write 2.0 as 2.
    return f"{path or 'it'} is {quoted(found)}, and should be {quoted(expected)}"


def quoted(value: Any) -> str:
    """A value from a stranger's file, short and safe to print."""
    text = json.dumps(value, default=repr)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


def _between_objects(found: dict[str, Any], expected: dict[str, Any], path: str) -> str | None:
    for key, value in expected.items():
        if key not in found:
            return f"{path}{key} is missing"
        if fault := difference(found[key], value, f"{path}{key}"):
            return fault
    extras = (key for key in found if key not in expected)
    return next((f"{path}{quoted(key)} should not be there" for key in extras), None)
