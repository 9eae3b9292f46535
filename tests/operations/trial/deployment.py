"""The service as it runs on several machines, or on one."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx

from service.processes.data_folder import holder_of
from tests.rig.commands import Command
from tests.rig.waiting import wait_until


class Deployment(ExitStack):
    """Each part by its own command, and two of each."""

    def __init__(self, **settings):
        super().__init__()
        self.settings = settings
        self.apis = [Command("api", **settings) for _ in range(2)]
        self.projectors = [Command("projector", **settings) for _ in range(2)]
        self.workers = [Command("worker", *lane, **settings) for lane in (["--lane", "quick"], [])]
        self.parts = [*self.projectors, *self.workers, *self.apis]

    def __enter__(self):
        try:
            for part in self.parts:
                part.start()
                self.callback(part.close)
            for url in self.urls:
                wait_until(
                    lambda u=url: httpx.get(f"{u}/readyz").is_success, ignoring=httpx.HTTPError
                )
        except BaseException:
            print(self.log())
            self.close()
            raise
        return self

    @property
    def urls(self):
        return [api.url for api in self.apis]

    def wait_until_started(self):
        """Under the manual's ACL, each part logs a warning once it has looked Redis over."""
        wait_until(lambda: all(part.has_logged for part in self.parts), "each part to start")

    def log(self):
        return "".join(part.log() for part in self.parts)


class OneMachine(Deployment):
    """`sobremesa serve`, with its data on a given disk."""

    def __init__(self, disk):
        ExitStack.__init__(self)
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory(dir=disk)))
        self.apis = self.parts = [Command("serve", data_dir=self._folder, api_processes=2)]

    @property
    def settings(self):
        return {"redis_url": holder_of(self._folder).redis_url}
