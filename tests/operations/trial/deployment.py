"""The service as it runs on several machines: each part by its own command, and two of most."""

from contextlib import ExitStack

import httpx

from tests.rig.commands import Command
from tests.rig.waiting import wait_until


class Deployment(ExitStack):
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

    def log(self):
        return "".join(part.log() for part in self.parts)
