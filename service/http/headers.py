"""One thin wrapper around the application: each reply's language, and its common headers."""

import os
import re
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import structlog
from werkzeug.middleware.proxy_fix import ProxyFix

from events.times import now, rfc3339
from languages import ENGLISH
from languages.offer import Languages
from service.http.language_choice import language_of
from service.settings import Settings

REQUEST_ID = "sobremesa.request_id"
"""Its key in the WSGI environment."""
WEB_TEXTS = "/web/texts.json"

_GIVEN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_EXPOSED = "Content-Disposition, ETag, Preference-Applied, Retry-After, X-Request-Id, X-Server-Time"
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, Prefer, "
        "X-Request-Id",
    ),
    ("Access-Control-Max-Age", "7200"),
]

Headers = list[tuple[str, str]]

_log = structlog.get_logger()


def new_request_id() -> str:
    return os.urandom(12).hex()


def allowed_origins(settings: Settings) -> set[str]:
    return {origin.rstrip("/") for origin in settings.cors_origins.replace(",", " ").split()}


def with_headers(
    answer: WSGIApplication, settings: Settings, languages: Languages
) -> WSGIApplication:
    origins = allowed_origins(settings)
    varies = "Authorization, Origin" if origins else "Authorization"
    logs_requests = settings.log_level == "debug"

    def answer_with_headers(
        environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        given, method = environ.get("HTTP_X_REQUEST_ID"), environ["REQUEST_METHOD"]
        id = given if given and _GIVEN_ID.fullmatch(given) else new_request_id()
        environ[REQUEST_ID] = id
        is_translated = (path := environ["PATH_INFO"]).startswith("/v1/") or path == WEB_TEXTS
        language = language_of(environ, languages) if is_translated else ENGLISH

        def start(status: str, headers: Headers, *rest: Any) -> Any:
            if all(name != "Cache-Control" for name, _ in headers):
                headers.append(("Cache-Control", "no-store"))
            if is_translated:
                headers.append(("Content-Language", language.tag))
            headers += [
                ("Vary", f"{varies}, Accept-Language" if is_translated else varies),
                ("X-Content-Type-Options", "nosniff"),
                ("X-Request-Id", id),
                ("X-Server-Time", rfc3339(now())),
            ]
            if origins:
                headers += _cors(origins, environ.get("HTTP_ORIGIN"), method)
            if logs_requests:
                _log.debug("answered", request_id=id, method=method, path=path, status=status[:3])
            return start_response(status, headers, *rest)

        return language.run(answer, environ, start)

    if settings.trusted_proxies:
        return ProxyFix(answer_with_headers, x_for=settings.trusted_proxies, x_proto=0)
    return answer_with_headers


def _cors(origins: set[str], origin: str | None, method: str) -> Headers:
    allowed = "*" if "*" in origins else origin
    if allowed not in origins:
        return []
    more = _PREFLIGHT if method == "OPTIONS" else [("Access-Control-Expose-Headers", _EXPOSED)]
    return [("Access-Control-Allow-Origin", allowed), *more]
