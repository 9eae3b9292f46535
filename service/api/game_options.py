"""The JSON Schema of each of a game's options, with its texts in the current language."""

from typing import Any

import msgspec

from games.protocol import AnyGame
from games.shapes import Options
from languages import _
from languages.caching import cached_by_language


@cached_by_language(256)
def option_schemas(game: type[AnyGame]) -> dict[str, Any]:
    (root,), parts = msgspec.json.schema_components([game.options_type], ref_template="{name}")

    def whole(schema: Any) -> Any:
        if isinstance(schema, list):
            return [whole(item) for item in schema]
        if not isinstance(schema, dict):
            return schema
        merged = parts[schema["$ref"]] | schema if "$ref" in schema else schema
        return {key: whole(value) for key, value in merged.items() if key != "$ref"}

    defaults = msgspec.to_builtins(game.options_type())
    return {
        name: schema | {"default": defaults[name]} | _texts(game, name, schema)
        for name, schema in whole(root)["properties"].items()
    }


def _texts(game: type[AnyGame], name: str, schema: dict[str, Any]) -> dict[str, Any]:
    """What the game has not named goes by its id."""
    translate = _ if name in Options.__struct_fields__ else game.translate
    fields = msgspec.structs.fields(game.options_type)
    kind = next(field.type for field in fields if field.encode_name == name)
    marks = [mark for mark in getattr(kind, "__metadata__", ()) if isinstance(mark, msgspec.Meta)]
    title = next((mark.title for mark in marks if mark.title), _from_id(name))
    texts: dict[str, Any] = {"title": translate(title)}
    if "description" in schema:
        texts["description"] = translate(schema["description"])
    if values := _choices(schema):
        given = {k: v for m in marks for k, v in (m.extra or {}).get("value_names", {}).items()}
        texts["value_names"] = {
            str(value): translate(given.get(str(value)) or _from_id(value)) for value in values
        }
    return texts


def _choices(schema: Any) -> list[object]:
    """Those of a choice, of a list of choices, or of either that may be null."""
    if not isinstance(schema, dict):
        return []
    inner = [schema.get("items"), *schema.get("anyOf", ())]
    return [*schema.get("enum", ()), *(value for one in inner for value in _choices(one))]


def _from_id(id: object) -> str:
    words = str(id).replace("_", " ")
    return words[:1].upper() + words[1:]
