"""Named JSON Schemas, from msgspec's types and marshmallow's schemas."""

import inspect
import json
import re
from collections.abc import Callable
from itertools import combinations, count
from typing import Any, TypeAlias

import msgspec
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

Json: TypeAlias = dict[str, Any]

PER_GAME = "x-per-game"
_SCHEMAS = "#/components/schemas/"
_INNER = ("items", "additionalProperties", "propertyNames")
_BRANCHES = ("allOf", "anyOf", "oneOf", "prefixItems")
_RELEASED_AS = {"SeatSetup": "Place"}
"""Generated clients name their classes after schemas, so a renamed type keeps its schema's name."""


def ref(name: str) -> Json:
    return {"$ref": _SCHEMAS + name}


def name_in(schema: Json) -> str:
    """The name that a schema refers to, or nothing."""
    return str(schema.get("$ref", "")).removeprefix(_SCHEMAS)


def rewritten(schema: Json, change: Callable[[Json], Json]) -> Json:
    """A copy in which each schema, from the innermost out, has passed through `change`."""
    copy = dict(schema)
    for key, inner in schema.items():
        if key in _INNER and isinstance(inner, dict):
            copy[key] = rewritten(inner, change)
        elif key in _BRANCHES:
            copy[key] = [rewritten(branch, change) for branch in inner]
        elif key == "properties":
            copy[key] = {name: rewritten(field, change) for name, field in inner.items()}
    return change(copy)


def unwrapped(docstring: str) -> str:
    """Each paragraph on one line."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", docstring)


def union(field: str, names: dict[str, str]) -> Json:
    """One of the named schemas, told apart by a field's value."""
    mapping = {value: _SCHEMAS + name for value, name in names.items()}
    return {
        "oneOf": [ref(name) for name in names.values()],
        "discriminator": {"propertyName": field, "mapping": mapping},
    }


class Schemas:
    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        plugin: Any = MarshmallowPlugin(schema_name_resolver=lambda _: "")
        APISpec("", "", "3.1.0", [plugin])
        self._marshmallow = plugin.converter
        self._marshmallow.add_attribute_function(_per_game_mark)

    def define(self, name: str, schema: Json) -> str:
        """Returns the name, with a number if another schema has it already."""
        names = (f"{name}{number if number > 1 else ''}" for number in count(1))
        return next(free for free in names if self.named.setdefault(free, schema) == schema)

    def of_type(self, kind: Any, prefix: str = "", suffix: str = "") -> Json:
        """Each struct and enum in it is named, with the prefix, and if tagged, with the suffix."""
        (root,), parts = msgspec.json.schema_components([kind], ref_template=_SCHEMAS + "{name}")
        names: dict[str, str] = {}

        def name_of(key: str) -> str:
            if key not in names:
                part = parts[key]
                tail = suffix if "enum" in part.get("properties", {}).get("type", {}) else ""
                names[key] = prefix + _spelled(part.pop("title")).removeprefix(prefix) + tail
                names[key] = self.define(names[key], rewritten(part, renamed))
            return names[key]

        def renamed(schema: Json) -> Json:
            if "discriminator" in schema:
                field, mapping = schema.pop("discriminator").values()
                tagged = union(
                    field, {v: name_of(name_in({"$ref": k})) for v, k in mapping.items()}
                )
                others = [branch for branch in schema.pop("anyOf") if branch not in tagged["oneOf"]]
                schema |= {"anyOf": [tagged, *others]} if others else tagged
            elif key := name_in(schema):
                schema |= ref(name_of(key))
            return _plain(schema)

        return rewritten(root, renamed)

    def of_body(self, body: Schema, exclusive: tuple[str, ...] = ()) -> Json:
        kind, schema = type(body), self._marshmallow.schema2jsonschema(body)
        if kind.__doc__:
            schema["description"] = inspect.cleandoc(kind.__doc__)
        for name, field in body.fields.items():
            if needs := field.metadata.get("needs"):
                schema.setdefault("dependentRequired", {})[name] = needs
        for name, other in combinations(exclusive, 2):
            refused = schema.setdefault("not", {"anyOf": []})["anyOf"]
            refused.append({"required": [name, other]})
        return ref(self.define(kind.__name__, rewritten(schema, _plain)))

    def of_query(self, query: Schema) -> list[Json]:
        parameters: list[Json] = self._marshmallow.schema2parameters(query, location="query")
        for parameter in parameters:
            default = parameter["schema"].pop("default", None)
            parameter["schema"] = _plain(parameter["schema"])
            if default is not None:
                parameter["schema"]["default"] = default
        return parameters


def _per_game_mark(_converter: object, field: fields.Field[Any], **_: Any) -> Json:
    return {PER_GAME: field.metadata[PER_GAME]} if PER_GAME in field.metadata else {}


def _spelled(title: str) -> str:
    """`Page[Table]` becomes `TablePage`."""
    return "".join(reversed(re.findall(r"\w+", _RELEASED_AS.get(title, title))))


def _plain(schema: Json) -> Json:
    """The spelling that client generators read best."""
    if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
        schema = {"type": "string"} | schema
    if "default" in schema:
        # openapi-typescript would make a client send every field that has a `default`.
        default = f"Default: `{json.dumps(schema.pop('default'))}`."
        schema["description"] = f"{schema.get('description', '')} {default}".strip()
    if "description" in schema:
        schema["description"] = unwrapped(schema["description"])
    if "pattern" in schema:
        schema["pattern"] = schema["pattern"].replace(r"\Z", "$")  # JavaScript's spelling.
    if schema.get("items") is False and all(
        one == schema["prefixItems"][0] for one in schema["prefixItems"]
    ):
        schema["items"] = schema.pop("prefixItems")[0]  # openapi-python-client reads no `false`.
    if schema.get("required") == []:
        del schema["required"]
    return schema
