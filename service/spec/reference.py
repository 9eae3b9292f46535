"""The spec as one page with no script, which needs no other host."""

import json
import re
from importlib.resources import files
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from service.spec.schemas import Json, name_in

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "exclusiveMaximum": "under {}",
    "minLength": "length from {}",
    "maxLength": "length up to {}",
    "minItems": "items from {}",
    "maxItems": "items up to {}",
    "pattern": "matches `{}`",
    "default": "default `{}`",
}


def render(document: Json) -> str:
    def followed(node: Json) -> Any:
        kind, _, name = node.get("$ref", "").removeprefix("#/components/").partition("/")
        return document["components"][kind][name] if name else node

    pages = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    pages.filters |= {"followed": followed, "prose": _prose, "shape": _shape, "notes": _notes}
    pages.filters["json"] = lambda value: json.dumps(value, indent=2, ensure_ascii=False)
    template = pages.from_string((files(__package__) / "reference.html").read_text("utf-8"))
    operations = [
        operation | {"method": method.upper(), "path": path}
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    return template.render(document, operations=operations)


def _prose(text: str) -> Markup:
    coded = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
    return Markup(coded.replace("\n\n", "<br><br>"))


def _shape(schema: Json) -> Markup:
    """A schema's type in a few words, with links."""
    if name := name_in(schema):
        return Markup('<a href="#{0}">{0}</a>').format(name)
    if branches := schema.get("oneOf") or schema.get("anyOf"):
        return Markup(" | ").join(map(_shape, branches))
    if "enum" in schema:
        return escape(" | ".join(json.dumps(value) for value in schema["enum"]))
    if "prefixItems" in schema:
        return Markup("[{}]").format(Markup(", ").join(map(_shape, schema["prefixItems"])))
    if schema.get("items"):
        return Markup("array of ({})").format(_shape(schema["items"]))
    if schema.get("properties"):
        fields = (Markup("{}: {}").format(k, _shape(v)) for k, v in schema["properties"].items())
        return Markup("{{{}}}").format(Markup(", ").join(fields))
    if schema.get("additionalProperties"):
        return Markup("object of ({})").format(_shape(schema["additionalProperties"]))
    kind = schema.get("format") or schema.get("type", "anything")
    return escape(kind if isinstance(kind, str) else " | ".join(kind))


def _notes(schema: Json) -> Markup:
    notes = [words.format(schema[key]) for key, words in _BOUNDS.items() if key in schema]
    notes += [f"such as `{json.dumps(example)}`" for example in schema.get("examples", ())[:1]]
    aside = f" ({'; '.join(notes)})" if notes else ""
    return _prose(schema.get("description", "") + aside)
