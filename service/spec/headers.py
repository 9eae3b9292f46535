"""The headers that requests and replies carry, and the one parameter that stands for a header."""

from service.http.routing import MAX_KEY
from service.spec.schemas import Json

_TEXT = {"type": "string"}

REPLY_HEADERS: Json = {
    "X-Request-Id": {
        "description": "Names the request in the service's log. A request may bring its own: "
        "up to 64 letters, digits, dots, hyphens and underscores.",
        "schema": _TEXT,
    },
    "X-Server-Time": {
        "description": "The server's time, to count a deadline down by.",
        "schema": _TEXT | {"format": "date-time"},
    },
    "Content-Language": {"description": "The language of the reply's texts.", "schema": _TEXT},
    "ETag": {"description": "Send it as If-None-Match.", "schema": _TEXT},
    "Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}},
    "WWW-Authenticate": {"description": "Bearer.", "schema": _TEXT},
}

REQUEST_HEADERS: Json = {
    name: {"name": name, "in": "header", "description": description, "schema": _TEXT | more}
    for name, description, more in (
        (
            "Idempotency-Key",
            "A random text, such as a UUID. The same request with the same key is done only once.",
            {"minLength": 1, "maxLength": MAX_KEY},
        ),
        ("If-None-Match", "An earlier reply's ETag. The answer is 304 if it still holds.", {}),
        ("Accept-Language", "The languages that the caller reads. English is the default.", {}),
        ("Prefer", "With `return=minimal`, a success is 204 and has no body.", {}),
        ("Last-Event-ID", "The id of the last message that the client has.", {}),
    )
} | {
    "lang": {
        "name": "lang",
        "in": "query",
        "description": "A language from `GET /v1/languages`. It outranks Accept-Language.",
        "schema": _TEXT,
    }
}


def reply_headers(*more: str) -> Json:
    names = ("X-Request-Id", "X-Server-Time", "Content-Language", *more)
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}


def request_header(name: str) -> Json:
    return {"$ref": f"#/components/parameters/{name}"}
