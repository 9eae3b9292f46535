"""An archive's files in S3 or its likes. The AWS_ variables give the endpoint and credentials."""

import os
import re
from datetime import timedelta
from functools import cached_property

from obstore.exceptions import BaseError, PermissionDeniedError, UnauthenticatedError
from obstore.store import S3Store

from events.cold import ArchiveUnavailable

READ_SECONDS = 4
PACK_SECONDS = 120
"""For reading a whole pack, and for any write: a server may first have to make room."""

_LARGE = 2**20
_STATUS = re.compile(r"status code: (\d{3})")
_BEYOND_THE_END = "416"
_FAILURES = (BaseError, OSError, ValueError)


class S3:
    def __init__(self, bucket: str, prefix: str) -> None:
        self.url = f"s3://{bucket}/{prefix}"
        self._bucket, self._prefix = bucket, prefix

    def read(self, name: str, offset: int, length: int) -> bytes | None:
        try:
            store = self._patient if length > _LARGE else self._quick
            return bytes(store.get_range(name, start=offset, length=length))
        except FileNotFoundError:
            return None
        except _FAILURES as error:
            if _status_in(error) == _BEYOND_THE_END:
                return b""
            raise ArchiveUnavailable(f"cannot read from {self.url}: {_cause(error)}") from None

    def write(self, name: str, data: bytes) -> None:
        try:
            self._patient.put(name, data, use_multipart=False)
        except _FAILURES as error:
            raise ArchiveUnavailable(f"cannot write to {self.url}: {_cause(error)}") from None

    # Made at first use, and so after gunicorn has forked.
    @cached_property
    def _quick(self) -> S3Store:
        return self._store(READ_SECONDS)

    @cached_property
    def _patient(self) -> S3Store:
        return self._store(PACK_SECONDS)

    def _store(self, seconds: float) -> S3Store:
        endpoints = (v for name, v in os.environ.items() if name.startswith("AWS_ENDPOINT"))
        return S3Store(
            self._bucket,
            prefix=self._prefix or None,
            client_options={
                "timeout": timedelta(seconds=seconds),
                "allow_http": any(endpoint.startswith("http://") for endpoint in endpoints),
            },
            retry_config={"max_retries": 2, "retry_timeout": timedelta(seconds=READ_SECONDS / 2)},
        )


def _status_in(error: Exception) -> str | None:
    found = _STATUS.search(str(error))
    return found[1] if found else None


def _cause(error: Exception) -> str:
    """Never the error's own words, which quote the server's reply, and so perhaps a credential."""
    if isinstance(error, PermissionDeniedError | UnauthenticatedError):
        return "it refuses these credentials"
    if isinstance(error, FileNotFoundError):
        return "there is no such bucket"
    if status := _status_in(error):
        return f"it answers with status {status}"
    if re.search("timed ?out|timeout error", str(error), re.I):
        return "it does not answer in time"
    return "no whole answer came; check it, and the AWS_ variables for its endpoint and credentials"
