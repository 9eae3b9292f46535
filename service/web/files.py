"""Serve the web client's page at / and its other files under /web/."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory

from languages import current_language
from service.http.calls import Call
from service.http.headers import WEB_TEXTS
from service.http.routing import JSON, Routes, revalidated
from service.web.texts import catalogue_json

FOLDER = Path(__file__).with_name("static")

# Not the system's own list, which on some machines calls a module plain text.
_MEDIA = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_POLICY = (
    "default-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)

routes = Routes("Web client")
assets = Blueprint("web", __name__)


@routes.get("/", media="text/html")
def get_web_client(call: Call) -> Response:
    """Get the web client."""
    return send_asset("index.html")


@assets.get("/web/<path:name>")
def send_asset(name: str) -> Response:
    """Browsers check each file's ETag, so an upgrade never mixes old modules with new."""
    if f"/web/{name}" == WEB_TEXTS:
        return revalidated(Response(catalogue_json(current_language()), content_type=JSON))
    reply = send_from_directory(FOLDER, name, mimetype=_MEDIA.get(Path(name).suffix))
    reply.headers["Content-Security-Policy"] = "; ".join(_POLICY)
    reply.headers["Referrer-Policy"] = "no-referrer"
    return reply
