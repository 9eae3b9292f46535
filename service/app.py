"""The Flask application."""

import threading

import structlog
from flask import Flask

from service import metrics
from service.api import (
    deals,
    figures,
    games,
    health,
    languages,
    leagues,
    lists,
    live,
    matches,
    operator,
    play,
    players,
    qr_codes,
    records,
    reviews,
    scoreboards,
    sign_in_codes,
    tables,
    tokens,
    tournaments,
)
from service.http.headers import with_headers
from service.http.limits import Limits
from service.http.problems import answer_errors
from service.spec.pages import with_spec
from service.web import files as web
from service.wiring import Services

ROUTES = with_spec(
    health.routes,
    metrics.routes,
    players.routes,
    tokens.routes,
    sign_in_codes.routes,
    games.routes,
    languages.routes,
    tables.routes,
    deals.routes,
    play.routes,
    records.routes,
    reviews.routes,
    live.routes,
    matches.routes,
    lists.routes,
    scoreboards.routes,
    figures.routes,
    *tournaments.ROUTES,
    leagues.routes,
    qr_codes.routes,
    *operator.ROUTES,
    web.routes,
)


def create_app(services: Services) -> Flask:
    """It starts threads, which end when the hub is closed, so call it after any fork."""
    app = Flask("sobremesa", static_folder=None)
    app.url_map.merge_slashes = False
    limits = Limits(services.settings, services.scratch)
    for routes in ROUTES:
        routes.mount(app, services, limits)
    app.register_blueprint(web.assets)
    answer_errors(app)
    app.wsgi_app = with_headers(app.wsgi_app, services.settings, services.languages)  # type: ignore[method-assign, assignment]
    metrics.instrument(app)

    for fault in services.cards.faults():
        structlog.get_logger().warning("a card set is left out", fault=str(fault))
    for cause in services.languages.faults():
        structlog.get_logger().warning("a translation is left out", fault=cause)
    services.hub.open()
    uptime = services.stores.uptime
    threading.Thread(target=uptime.keep_beating, args=(services.hub.closed,), daemon=True).start()
    return app
