"""gunicorn, set up to serve the API. Import this only after gevent has patched the process."""

import logging
import os
import socket
import threading

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from maintenance.archive.backlog import warn_if_archive_is_away
from service.app import create_app
from service.processes.api_worker import ApiWorker
from service.processes.garbage import collect_garbage_seldom
from service.processes.listener import BACKLOG
from service.processes.open_files import make_room_for
from service.settings import Settings
from service.wiring import Services, wire

MAX_CONNECTIONS = 10_000
"""For each worker process. Further clients wait in the listener's backlog."""
DRAIN_SECONDS = 5


class ApiServer(BaseApplication):  # type: ignore[misc]
    services: Services

    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        self._settings = settings
        self._descriptor = listener.detach()
        super().__init__()

    def load_config(self) -> None:
        config = {
            "bind": f"fd://{self._descriptor}",
            "backlog": BACKLOG,
            "workers": self._settings.api_processes,
            "worker_class": ApiWorker,
            "worker_connections": make_room_for(MAX_CONNECTIONS),
            "graceful_timeout": DRAIN_SECONDS,
            "logger_class": _Logger,
            # Beside the metrics, which `serve` keeps where a full disk does not reach.
            "worker_tmp_dir": os.environ.get("PROMETHEUS_MULTIPROC_DIR"),
            "proc_name": "sobremesa-api",
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # Only the setting `trusted_proxies` says whom to believe.
            "sendfile": False,  # It would bypass `Connection.sendall`, which drops slow readers.
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        """Runs in each worker, so that no connection is shared across a fork."""
        self.services = wire(self._settings)
        app = create_app(self.services)
        keyring, closed = self.services.stores.keyring, self.services.hub.closed
        threading.Thread(target=keyring.publish_at_start, args=(closed,), daemon=True).start()
        stores = self.services.stores
        threading.Thread(target=warn_if_archive_is_away, args=(stores, closed), daemon=True).start()
        collect_garbage_seldom()
        return app


class _Logger(Logger):  # type: ignore[misc]
    """Hands gunicorn's warnings to our own log."""

    def setup(self, cfg: Config) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True
        self.error_log.setLevel(logging.WARNING)
