"""What a spec promises a client, and what a later spec has lost of it.

Schemas are compared by their shapes, from each route down, so their names are free to change.
"""

_KEYWORDS = ("$ref", "type", "enum", "required", "pattern")
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_INNER = ("items", "additionalProperties")


def take():
    from service.app import ROUTES
    from service.spec.document import build_document

    return essence(build_document(ROUTES))


def essence(document):
    """An OpenAPI document without its prose and examples."""
    components = document["components"]

    def found(part):
        *_, group, name = part.get("$ref", "/").split("/")
        return components[group][name] if name else part

    def content(part):
        return {media: bare(one["schema"]) for media, one in part.get("content", {}).items()}

    def reply(response):
        shown = response.get("content", {}).get("application/problem+json", {})
        return {
            "content": content(response),
            "headers": sorted(response.get("headers", ())),
            "codes": sorted(shown.get("examples", ())),
        }

    def route(operation):
        body = operation.get("requestBody", {})
        return {
            "id": operation["operationId"],
            "callers": [next(iter(way), "anyone") for way in operation.get("security", [{}])],
            "parameters": {
                f"{one['in']} parameter {one['name']}": {
                    "required": one.get("required", False),
                    "schema": bare(one["schema"]),
                }
                for one in map(found, operation.get("parameters", ()))
            },
            "body": {"required": body.get("required", False), "content": content(body)},
            "replies": {code: reply(found(one)) for code, one in operation["responses"].items()},
        }

    return {
        "routes": {
            f"{method.upper()} {path}": route(operation)
            for path, operations in document["paths"].items()
            for method, operation in operations.items()
        },
        "schemas": {name: bare(schema) for name, schema in components["schemas"].items()},
    }


def bare(schema):
    kept = {key: schema[key] for key in (*_KEYWORDS, *_FLOORS, *_CEILINGS) if key in schema}
    kept |= {key: bare(schema[key]) for key in _INNER if isinstance(schema.get(key), dict)}
    if "properties" in schema:
        kept["properties"] = {name: bare(one) for name, one in schema["properties"].items()}
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        kept["anyOf"] = [bare(choice) for choice in choices]
    return kept


def losses(then, now):
    requests, replies = (Shapes(then["schemas"], now["schemas"], sent) for sent in (True, False))
    for name, old in then["routes"].items():
        new = now["routes"].get(name)
        lost = _route_losses(old, new, requests, replies) if new else ["the route is gone"]
        yield from (f"{name}: {loss}" for loss in lost)


def _route_losses(old, new, requests, replies):
    if new["id"] != old["id"]:
        yield f"its operationId is no longer {old['id']}"
    yield from (f"it no longer admits {who}" for who in old["callers"] if who not in new["callers"])
    for name, one in old["parameters"].items():
        if name in new["parameters"]:
            yield from requests.losses(name, one["schema"], new["parameters"][name]["schema"])
        else:
            yield f"{name} is gone"
    for name, one in new["parameters"].items():
        if one["required"] and not old["parameters"].get(name, {}).get("required"):
            yield f"{name} is now required"
    if new["body"]["required"] and not old["body"]["required"]:
        yield "a body is now required"
    yield from requests.content_losses("body", old["body"], new["body"])
    for status, reply in old["replies"].items():
        if status not in new["replies"]:
            yield f"reply {status} is gone"
            continue
        for part, word in (("codes", "error code"), ("headers", "header")):
            gone = set(reply[part]) - set(new["replies"][status][part])
            yield from (f"reply {status} has lost the {word} {one}" for one in sorted(gone))
        yield from replies.content_losses(f"reply {status}", reply, new["replies"][status])


class Shapes:
    """Compares schemas that clients send, or schemas that they receive."""

    def __init__(self, then, now, sent):
        self._then, self._now, self._sent = then, now, sent
        self._known = {}

    def content_losses(self, place, old, new):
        for media, schema in old["content"].items():
            if media in new["content"]:
                yield from self.losses(place, schema, new["content"][media])
            else:
                yield f"{place} is no longer {media}"

    def losses(self, place, old, new):
        """Each shape that the old schema allowed is held against the nearest new one."""
        choices = list(_choices(new, self._now))
        for shape in _choices(old, self._then):
            alike = [one for one in choices if _tags(shape) <= _tags(one)] or choices
            nearest = min((self._between(shape, one) for one in alike), key=len)
            yield from (place + loss for loss in nearest)

    def _between(self, old, new):
        key = id(old), id(new)
        if key not in self._known:
            self._known[key] = []  # For a schema that holds itself.
            self._known[key] = list(self._differences(old, new))
        return self._known[key]

    def _differences(self, old, new):
        if "type" in new and not (_types(old) and _types(old) <= _types(new)):
            yield f" is no longer {old.get('type', 'anything')}"
        if "enum" in new:
            gone = (value for value in old.get("enum", ()) if value not in new["enum"])
            yield from (f" has lost the value {value}" for value in gone)
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        if self._sent:
            yield from (f".{name} is now required" for name in sorted(now - was))
            yield from (f" has a stricter {key}" for key in _tightened(old, new))
        for name, schema in old.get("properties", {}).items():
            if name not in new.get("properties", ()):
                yield f".{name} is gone"
                continue
            if not self._sent and name in was - now:
                yield f".{name} may now be missing"
            yield from self.losses(f".{name}", schema, new["properties"][name])
        for key in _INNER:
            if key in old:
                yield from self.losses("[]", old[key], new.get(key, _ANYTHING))


_ANYTHING = {}


def _choices(schema, named):
    if "$ref" in schema:
        yield from _choices(named[schema["$ref"].rpartition("/")[2]], named)
    elif "anyOf" in schema:
        for choice in schema["anyOf"]:
            yield from _choices(choice, named)
    else:
        yield schema


def _tags(shape):
    """The fields of one fixed value, such as `type`, which tell a union's members apart."""
    fields = shape.get("properties", {}).items()
    return {(name, *one["enum"]) for name, one in fields if len(one.get("enum", ())) == 1}


def _types(shape):
    types = shape.get("type", [])
    return {types} if isinstance(types, str) else set(types)


def _tightened(old, new):
    yield from (key for key in _FLOORS if key in new and not (key in old and new[key] <= old[key]))
    yield from (k for k in _CEILINGS if k in new and not (k in old and new[k] >= old[k]))
    yield from (key for key in ("enum", "pattern") if key in new and key not in old)
