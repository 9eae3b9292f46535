"""Prometheus metrics at /metrics, added up over the processes that share a metrics folder."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    generate_latest,
    multiprocess,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from events.connection import UNAVAILABLE
from service.http.calls import Call
from service.http.routing import Routes
from service.wiring import Services

REQUESTS = Counter("sobremesa_requests", "Requests answered.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "sobremesa_request_seconds",
    "Time until a reply began. Requests that ask to wait are left out.",
    ["method", "route"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
OPEN_STREAMS = Gauge(
    "sobremesa_open_streams", "Clients that stream or wait.", multiprocess_mode="livesum"
)


routes = Routes("Health")


@routes.get("/metrics", media="text/plain", reply=str)
def get_metrics(call: Call) -> Response:
    """Get the service's metrics, for Prometheus."""
    OPEN_STREAMS.set(call.services.hub.listeners)
    text = generate_latest(_counted()) + generate_latest(_Readings(call.services))
    return Response(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)


def instrument(app: Flask) -> None:
    """Count and time every request."""
    for status in ("500", "503"):
        REQUESTS.labels("", "", status)  # So that a sum over failures starts at 0.
    app.wsgi_app = _timed(app.wsgi_app)  # type: ignore[method-assign, assignment]


def _timed(answer: WSGIApplication) -> WSGIApplication:
    def timed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = perf_counter()

        def start(status: str, *rest: Any) -> Any:
            # Labels come from the route and never from the client, so that they stay few.
            rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
            method, route = (environ["REQUEST_METHOD"], rule.rule) if rule else ("", "")
            waits = "wait=" in environ.get("QUERY_STRING", "")
            count(method, route, status[:3], None if waits else perf_counter() - began)
            return start_response(status, *rest)

        return answer(environ, start)

    return timed


def count(method: str, route: str, status: str, seconds: float | None) -> None:
    answered, timed = _series(method, route, status)
    answered.inc()
    if seconds is not None:
        timed.observe(seconds)


@cache
def _series(method: str, route: str, status: str) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(method, route, status), REQUEST_SECONDS.labels(method, route)


def _counted() -> Collector:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if not folder:
        return REGISTRY
    for path in Path(folder).glob("gauge_live*.db"):
        try:
            os.kill(int(path.stem.rpartition("_")[2]), 0)
        except OSError:
            path.unlink(missing_ok=True)  # A dead process has no open streams.
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return registry


class _Readings(Collector):
    """What Redis knows, and so the same from every process."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        try:
            readings = self._services.readings()
        except UNAVAILABLE:
            readings = None
        yield _gauge("redis_up", "Whether the log and the queue answer.", readings is not None)
        if readings is None:
            return
        depth = GaugeMetricFamily("sobremesa_queue_depth", "Jobs that wait.", labels=["lane"])
        for lane, jobs in readings.queued.items():
            depth.add_metric([lane], jobs)
        yield depth
        yield _gauge(
            "projection_lag_seconds",
            "The age of the oldest change that is not yet projected.",
            readings.lag_seconds,
        )
        yield _gauge(
            "overdue_seconds",
            "How late the latest bot turn, score, clock or round is.",
            readings.overdue_seconds,
        )
        archive = readings.archive
        yield _gauge("archived", "Tables and tournaments in the archive.", archive.archived)
        yield _gauge("archive_waiting", "Finished ones that Redis still holds.", archive.waiting)
        yield _gauge(
            "archive_overdue_seconds",
            "For how long the oldest of those has been old enough to be archived.",
            archive.overdue_seconds,
        )


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"sobremesa_{name}", meaning, value)
