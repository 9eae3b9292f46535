"""Hold replies to the spec. A field or an error code that it does not name is a fault."""

import re
from functools import cache

import jsonschema_rs

from service.app import ROUTES
from service.spec.document import build_document
from service.spec.schemas import rewritten


@cache
def document():
    return build_document(ROUTES)


def operations():
    """Each operation by its id, with its `method` and `path`."""
    return {
        operation["operationId"]: operation | {"method": method.upper(), "path": path}
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    }


def followed(node):
    kind, _, name = node.get("$ref", "").removeprefix("#/components/").partition("/")
    return document()["components"][kind][name] if name else node


def check_value(schema, value):
    """`schema` is a reference to a named one."""
    _validator(schema["$ref"]).validate(value)


def check_message(operation_id, message):
    content = operations()[operation_id]["responses"]["200"]["content"]
    check_value(content["text/event-stream"]["schema"], message)


def check_reply(reply):
    """An httpx response hook."""
    asked = f"{reply.request.method} {reply.request.url.path}"
    answers = next((answers for route, answers in _routes() if route.fullmatch(asked)), {})
    declared = followed(answers.get(str(reply.status_code), {}))
    media = reply.headers.get("Content-Type", "").partition(";")[0]
    if reply.is_error:
        reply.read()
        code = reply.json()["code"]
        if code not in declared.get("content", {}).get(media, {}).get("examples", ()):
            declared = document()["components"]["responses"]["any_error"]
        assert code in declared["content"][media]["examples"], f"{asked} may not answer {code}"
    assert declared, f"{asked} may not answer {reply.status_code}"
    if reply.status_code not in (204, 304):
        schema = declared["content"][media]["schema"]
        if media.endswith("json") and "$ref" in schema:
            reply.read()
            check_value(schema, reply.json())


def held_to_the_spec(local):
    local.api.http.event_hooks["response"].append(check_reply)
    return local


@cache
def _routes():
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", f"{o['method']} {o['path']}")), o["responses"])
        for o in operations().values()
    ]


@cache
def _validator(reference):
    def closed(schema):
        return {"additionalProperties": False} | schema if "properties" in schema else schema

    schemas = document()["components"]["schemas"]
    components = {"schemas": {name: rewritten(schema, closed) for name, schema in schemas.items()}}
    root = {"$ref": reference, "components": components}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)
