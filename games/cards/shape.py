"""Find every place where a file's data does not fit a card set. msgspec reports only the first."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct, UnsetType

from games.cards.toml_text import KeyPath, folded, tidy
from games.shapes import CardFault
from languages import N_, _

FREE_TEXT_KEYS = ("name", "note")

# Control characters, and those that turn the direction of the text around them.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_TOML_WORDS = {
    "int": N_("a whole number"),
    "float": N_("a decimal number"),
    "str": N_("text"),
    "bool": N_("true or false"),
    "array": N_("a list"),
    "object": N_("a table"),
}
_MSGSPEC_MESSAGES = {
    r"Expected (?P<wanted>.+), got (?P<given>.+)": N_("expected {wanted}, got {given}"),
    r"Expected (?P<wanted>.+) of length (?P<limit>[<>]= \d+)": N_(  # untranslated: a pattern.
        "expected {wanted} of length {limit}"
    ),
    # Translators: the limit is such as ">= 2".
    r"Expected (?P<wanted>.+) (?P<limit>[<>]=? \S+)": N_("expected {wanted} {limit}"),
}
"""A player reads these when a table's option is wrong."""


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
        is_free = path[-1] in FREE_TEXT_KEYS or path[0] == "translations"
        value = tidy(value) if is_free else folded(value)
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
        others = [other for other in get_args(kind) if other not in (NoneType, UnsetType)]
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
            hint = _hint(key, list(fields))
            yield CardFault((*path, key), _("there is no such key; {hint}", hint=hint))
    for key, field in fields.items():
        if field.required and key not in table:
            yield CardFault(path, _("the key {key} is missing", key=repr(key)))


def _cause(value: Any, kind: Any, message: str) -> str:
    if choices := _choices(kind):
        hint = _hint(str(value), choices)
        return _("{value} is not allowed here; {hint}", value=repr(value)[:60], hint=hint)
    cause = re.sub(r"`(\w+)( \| null)?`", lambda word: _toml_word(word[1]), message)
    for pattern, text in _MSGSPEC_MESSAGES.items():
        if found := re.fullmatch(pattern, cause):
            return _(text, **found.groupdict())
    return cause[0].lower() + cause[1:]


def _toml_word(kind: str) -> str:
    return _(_TOML_WORDS[kind]) if kind in _TOML_WORDS else kind


def _choices(kind: Any) -> list[str]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [str(member.value) for member in kind]
    return [str(choice) for choice in get_args(kind)] if get_origin(kind) is Literal else []


def _hint(typed: str, choices: list[str]) -> str:
    close = get_close_matches(typed[:60], choices, n=1)
    if close:
        return _("did you mean {choice}?", choice=repr(close[0]))
    return _("use one of {choices}", choices=", ".join(choices))
