"""What a worker and a projector both do as they start."""

import os

from prometheus_client import start_http_server

from service.processes import CannotStart
from service.processes.child import SUPERVISED
from service.processes.garbage import collect_garbage_seldom
from service.processes.outside_redis import look_over
from service.settings import Settings
from service.wiring import Services, wire


def background_services(settings: Settings, metrics_port: int | None) -> Services:
    """Under `serve`, skip checking Redis and serving metrics, since the parent does both."""
    if SUPERVISED not in os.environ:
        look_over(settings, must_answer=False)
        try:
            if metrics_port:
                start_http_server(metrics_port, settings.host)
        except OSError as error:
            raise CannotStart(f"cannot offer metrics on port {metrics_port}: {error}") from error
    collect_garbage_seldom()
    return wire(settings)
