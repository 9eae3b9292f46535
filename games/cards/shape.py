"""Find every place where a file's data does not fit a card set. msgspec reports only the first."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from games.cards.toml_text import KeyPath, folded, tidy
from games.shapes import CardFault

FREE_TEXT_KEYS = ("name", "note")

# Control characters, and those that turn the direction of the text around them.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_TOML_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}


def respelled(value: Any, faults: list[CardFault], path: KeyPath = ()) -> Any:
    """The data with its keys and ids in lower case. Text that cannot be kept adds to `faults`."""
    if isinstance(value, list):
        return [respelled(item, faults, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, dict):
        table = {}
        for typed_key, item in value.items():
            key = folded(typed_key)
            if key in table:
                faults.append(CardFault((*path, key), "this key is given twice"))
            faults += _control_faults(key, path)
            table[key] = respelled(item, faults, (*path, key))
        return table
    if isinstance(value, str):
        value = tidy(value) if path[-1] in FREE_TEXT_KEYS else folded(value)
        faults += _control_faults(value, path)
    return value


def shape_faults(value: Any, kind: Any, path: KeyPath = ()) -> list[CardFault]:
    """Why the value does not convert to that type, with the most specific path for each fault."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        bare = _bare(kind)
        return list(_inner_faults(value, bare, path)) or [
            CardFault(path, _cause(value, bare, str(error)))
        ]
    return []


def _control_faults(text: str, path: KeyPath) -> list[CardFault]:
    found = _CONTROL.search(text)
    if found is None:
        return []
    return [CardFault(path, f"this holds the control character U+{ord(found[0]):04X}")]


def _bare(kind: Any) -> Any:
    """The type without its limits, and without the None that TOML cannot write."""
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        others = [other for other in get_args(kind) if other is not NoneType]
        return _bare(others[0]) if len(others) == 1 else kind
    return kind


def _inner_faults(value: Any, kind: Any, path: KeyPath) -> Iterator[CardFault]:
    origin, inner = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and origin is dict:
        for key, item in value.items():
            yield from shape_faults(key, inner[0], (*path, key))
            yield from shape_faults(item, inner[1], (*path, key))
    elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        yield from _field_faults(value, kind, path)
    elif isinstance(value, list) and (origin in (list, set, frozenset) or ... in inner):
        for index, item in enumerate(value):
            yield from shape_faults(item, inner[0], (*path, index))


def _field_faults(table: dict[str, Any], kind: type[Struct], path: KeyPath) -> Iterator[CardFault]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for key, item in table.items():
        if key in fields:
            yield from shape_faults(item, fields[key].type, (*path, key))
        else:
            yield CardFault((*path, key), f"there is no such key; {_hint(key, list(fields))}")
    for key, field in fields.items():
        if field.required and key not in table:
            yield CardFault(path, f"the key {key!r} is missing")


def _cause(value: Any, kind: Any, message: str) -> str:
    if choices := _choices(kind):
        return f"{value!r:.60} is not allowed here; {_hint(str(value), choices)}"
    cause = re.sub(r"`(\w+)( \| null)?`", lambda word: _TOML_WORDS.get(word[1], word[1]), message)
    return cause[0].lower() + cause[1:]


def _choices(kind: Any) -> list[str]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [str(member.value) for member in kind]
    return [str(choice) for choice in get_args(kind)] if get_origin(kind) is Literal else []


def _hint(typed: str, choices: list[str]) -> str:
    close = get_close_matches(typed[:60], choices, n=1)
    return f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(choices)}"
