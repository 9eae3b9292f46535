"""What the commands of `sobremesa operator` share: flags, the way to the API, and printing."""

import http.client
import json
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

import click

from service.cli import options
from service.processes.data_folder import holder_of

_WAIT_SECONDS = 120


reason = click.option("--reason", required=True, metavar="TEXT", help="Kept for good.")
optional_reason = click.option("--reason", metavar="TEXT", help="Kept for good.")
limit = click.option("--limit", type=click.IntRange(1), default=50, show_default=True, metavar="N")


class _NoRedirects(HTTPRedirectHandler):
    """urllib would send the key on to the new address."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


@dataclass(frozen=True)
class OperatorClient:
    """A path is given as its parts below /v1/operator. A field that is None is left out."""

    url: str | None
    data_dir: Path | None

    def ask(self, method: str, *path: str, **fields: object) -> Any:
        with self._open(method, path, fields) as reply:
            text = reply.read()
        return json.loads(text) if text else None

    def show(self, method: str, *path: str, **fields: object) -> None:
        if (answer := self.ask(method, *path, **fields)) is not None:
            show(answer)

    def items(self, *path: str, **query: object) -> Iterator[Any]:
        while True:
            page = self.ask("GET", *path, **query)
            yield from page["items"]
            if not page["next"]:
                return
            query["cursor"] = page["next"]

    def download(self, *path: str, **query: object) -> None:
        """To standard output: as it comes, or on a terminal, made safe to show."""
        with self._open("GET", path, query) as reply:
            if sys.stdout.isatty():
                show(json.load(reply))
            else:
                shutil.copyfileobj(reply, sys.stdout.buffer)

    def _open(self, method: str, path: tuple[str, ...], fields: dict[str, object]) -> Any:
        base, key = self._address_and_key()
        url = "/".join([base, "v1/operator", *(quote(part, "", errors="replace") for part in path)])
        given, body = {name: value for name, value in fields.items() if value is not None}, None
        if method in ("POST", "PATCH"):
            body = json.dumps(given).encode()
        elif given:
            url += f"?{urlencode(given, errors='replace')}"
        try:
            request = Request(url, body, {"Authorization": f"Bearer {key}"}, method=method)
            return build_opener(ProxyHandler({}), _NoRedirects).open(request, None, _WAIT_SECONDS)
        except HTTPError as error:
            raise click.ClickException(_problem(error)) from None
        except ValueError:  # Its own words may quote the key.
            raise click.UsageError("the URL or the key cannot go into a request") from None
        except (OSError, http.client.HTTPException) as error:
            raise click.ClickException(f"no answer from {base}: {error}") from None

    def _address_and_key(self) -> tuple[str, str]:
        with options.configured(data_dir=self.data_dir) as settings:
            holder = holder_of(settings.data_dir)
        if not settings.operator_key:
            raise click.UsageError("put the operator's key in SOBREMESA_OPERATOR_KEY")
        url = self.url or (holder.url if holder else None)
        if not url:
            raise click.UsageError(f"no service runs on {settings.data_dir}; give --url")
        if not url.startswith(("http://", "https://")):
            raise click.UsageError("--url starts with http:// or https://")
        return url.rstrip("/"), settings.operator_key


def show(data: object) -> None:
    """One line of JSON, in which no name or reason can move the cursor or turn the text round."""
    text = json.dumps(data, ensure_ascii=not (sys.stdout.encoding or "").lower().startswith("utf"))
    click.echo("".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text))


def _problem(error: HTTPError) -> str:
    try:
        problem = json.load(error)
        words = f"{problem['detail']} ({problem['code']})"
    except (ValueError, KeyError, TypeError):
        return f"the answer was {error.code}, and not from a Sobremesa API"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in words)
