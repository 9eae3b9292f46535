"""Serve the spec, as JSON and as a page for people."""

from functools import cache
from typing import Any

from flask import Response

from service.http.calls import Call
from service.http.routing import Routes
from service.spec.document import build_document
from service.spec.reference import POLICY, render


def with_spec(*groups: Routes) -> tuple[Routes, ...]:
    """These routes, and those that describe them. The spec is made when it is first asked for."""
    routes = Routes("Spec")
    every = (*groups, routes)
    document = cache(lambda: build_document(every))
    page = cache(lambda: render(document()))

    @routes.get("/openapi.json")
    def get_spec(call: Call) -> dict[str, Any]:
        """Get this document."""
        return document()

    @routes.get("/docs", media="text/html")
    def get_docs(call: Call) -> Response:
        """Get this document as a page."""
        headers = {"Content-Security-Policy": POLICY}
        return Response(page(), mimetype="text/html", headers=headers)

    return every
