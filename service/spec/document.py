"""Put the whole OpenAPI document together."""

import inspect
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any, get_type_hints

import msgspec
import yaml
from flask import Response

from games.registry import registered_games
from projections.webhook_views import WebhookBody
from service.http.problems import Problem
from service.http.routing import EVENT_STREAM, JSON, WEBSOCKET, Access, Operation, Routes
from service.spec import errors
from service.spec.headers import REPLY_HEADERS, REQUEST_HEADERS, reply_headers, request_header
from service.spec.per_game import PerGame
from service.spec.rule_ids import rule_schema
from service.spec.samples import samples
from service.spec.schemas import Json, Schemas, name_in, ref, union, unwrapped
from stores.inbox import Message, message_kinds

_ABOUT = """\
Sobremesa hosts hidden-hand card games. A client needs no rules: sign up, open or join a table, \
and whenever the table has a `prompt`, post one of its `actions`.

Times are RFC 3339, in UTC. An error is an RFC 9457 problem document with a stable `code`. \
Replies may gain fields, and streams new types of event and message: ignore what you do not know.\
"""
_SECURITY_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "A player's token."},
    "operator": {"type": "http", "scheme": "bearer", "description": "The operator's key."},
}
_SECURITY: dict[Access, list[Json]] = {
    Access.ANYONE: [{}, {"token": []}],
    Access.PLAYER: [{"token": []}],
    Access.OPERATOR: [{"operator": []}],
}


def build_document(groups: Sequence[Routes]) -> Json:
    operations = [operation for routes in groups for operation in routes.operations]
    writer, paths = _Writer(), dict[str, Json]()
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = writer.write(operation)
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Sobremesa", "version": version("sobremesa"), "description": _ABOUT},
        "tags": [{"name": tag} for tag in dict.fromkeys(routes.tag for routes in groups)],
        "paths": paths,
        "webhooks": {"notice": {"post": writer.delivery()}},
        "components": {
            "securitySchemes": _SECURITY_SCHEMES,
            "parameters": REQUEST_HEADERS,
            "headers": REPLY_HEADERS,
            "responses": dict(sorted(writer.responses.items())),
            "schemas": dict(sorted(writer.per_game.named.items())),
            "examples": writer.examples | errors.examples(operations),
        },
    }
    # Through JSON, so that no part is shared, and none is of a type that YAML would tag.
    return msgspec.json.decode(msgspec.json.encode(document), type=Json)


def as_yaml(document: Json) -> str:
    heading = "# Made from the routes by: python -m service.spec > openapi.yaml\n"
    return heading + yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=100)


class _Writer:
    """Writes operations, and gathers the components that they refer to."""

    def __init__(self) -> None:
        self._schemas = Schemas()
        self._samples = samples()
        self.per_game = PerGame(self._schemas)
        self.per_game.resolved(self._schemas.of_type(Problem))
        self.per_game.named["Problem"]["properties"]["rule"] = rule_schema()
        self.responses: Json = {"any_error": errors.any_error()}
        self.examples: Json = {}

    def write(self, operation: Operation) -> Json:
        summary, _, more = unwrapped(inspect.getdoc(operation.handler) or "").partition("\n\n")
        written = {
            "operationId": operation.handler.__name__,
            "tags": [operation.tag],
            "summary": summary.rstrip("."),
            "description": more,
            "security": _SECURITY[operation.access] if operation.is_api else None,
            "parameters": list(self._parameters(operation)),
            "requestBody": operation.body and self._body(operation),
            "responses": self._successes(operation) | self._errors(operation),
        }
        return {key: value for key, value in written.items() if value}

    def delivery(self) -> Json:
        """What a webhook's receiver is sent."""
        header = {"in": "header", "required": True, "schema": {"type": "string"}}
        names = ("webhook-id", "webhook-timestamp", "webhook-signature")
        body = self._content(self._schemas.of_type(WebhookBody))
        return {
            "summary": "A notice for one player, signed as Standard Webhooks says",
            "parameters": [{"name": name, **header} for name in names],
            "requestBody": {"required": True, "content": {JSON: body}},
            "responses": {"2XX": {"description": "Delivered. Any other answer is tried again."}},
        }

    def _parameters(self, operation: Operation) -> Iterator[Json]:
        for name in re.findall(r"\{(\w+)\}", operation.path):
            schema: Json = {"type": "string"}
            if name == "game":
                schema["examples"] = list(registered_games())
            yield {"name": name, "in": "path", "required": True, "schema": schema}
        if operation.query:
            yield from self._schemas.of_query(operation.query.schema)
        if operation.idempotent:
            yield request_header("Idempotency-Key")
        if operation.media == EVENT_STREAM:
            yield request_header("Last-Event-ID")
        if operation.may_be_minimal:
            yield request_header("Prefer")
        if _has_etag(operation):
            yield request_header("If-None-Match")
        if operation.is_api:
            yield from map(request_header, ("Accept-Language", "lang"))

    def _body(self, operation: Operation) -> Json:
        body = operation.body
        if body is None or isinstance(body, str):
            raw = {"type": "string", "format": "binary"}
            return {"required": True, "content": {body: {"schema": raw}}}
        required = any(field.required for field in body.schema.fields.values())
        return {
            "required": required,
            "content": {JSON: self._content(self._schemas.of_body(body.schema, body.exclusive))},
        }

    def _successes(self, operation: Operation) -> Json:
        if operation.media == WEBSOCKET:
            return {str(operation.status): self._socket(operation)}
        reply = operation.reply or get_type_hints(operation.handler, include_extras=True)["return"]
        success: Json = {"description": "Done.", "headers": reply_headers()}
        if reply is type(None):
            return {"204": success}
        answers = {str(operation.status): success}
        success["content"] = {operation.media: self._content(self._reply(reply))}
        if _has_etag(operation):
            success["headers"] = reply_headers("ETag")
            answers["304"] = self._shared("not_modified", {"description": "The ETag still holds."})
        if operation.media == EVENT_STREAM:
            success["description"] = "Server-sent events. The schema is that of each one's `data`."
            answers["204"] = self._shared("nothing_more", {"description": "Nothing will follow."})
        if operation.may_be_minimal:
            answers["204"] = self._shared("minimal", {"description": "Done, as `Prefer` asked."})
        return answers

    def _socket(self, operation: Operation) -> Json:
        """OpenAPI has no place for a socket's messages, but each schema gets a generated type."""
        schemas, (forms, structs) = self._schemas, operation.messages
        names = {kind.__struct_config__.tag: name_in(schemas.of_type(kind)) for kind in structs}
        schemas.named[names["notice"]]["properties"]["notice"] = self._reply(Message)
        both = {
            "client": {"anyOf": [schemas.of_body(form.schema) for form in forms]},
            "server": union("op", names),
        }
        return {
            "description": "The socket is open.",
            "headers": reply_headers(),
            "x-messages": {
                side: self.per_game.resolved(ref(schemas.define(f"{side.title()}Message", schema)))
                for side, schema in both.items()
            },
        }

    def _errors(self, operation: Operation) -> Json:
        answers = errors.error_responses(operation)
        for status, answer in answers.items():
            (content,) = answer["content"].values()
            if len(content["examples"]) <= 2:
                answers[status] = self._shared(".".join(content["examples"]), answer)
        return answers | {"default": {"$ref": "#/components/responses/any_error"}}

    def _shared(self, name: str, response: Json) -> Json:
        self.responses[name] = response
        return {"$ref": f"#/components/responses/{name}"}

    def _reply(self, kind: Any) -> Json:
        if kind is Message:
            names = {
                str(leaf.__struct_config__.tag): name_in(self._schemas.of_type(leaf, "", "Message"))
                for leaf in sorted(message_kinds(), key=lambda leaf: leaf.__name__)
            }
            return ref(self._schemas.define("Message", union("type", names)))
        return self._schemas.of_type(str if kind is Response else kind)

    def _content(self, schema: Json) -> Json:
        content, name = {"schema": self.per_game.resolved(schema)}, name_in(schema)
        for game, value in self._samples.get(name, {}).items():
            self.examples[f"{name}.{game}"] = {"value": value}
            shown = content.setdefault("examples", {})
            shown[game] = {"$ref": f"#/components/examples/{name}.{game}"}
        return content


def _has_etag(operation: Operation) -> bool:
    """A handler that makes its own Response sets its own headers."""
    made = get_type_hints(operation.handler)["return"]
    return operation.method == "GET" and made is not Response
