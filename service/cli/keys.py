"""`sobremesa keys`: show the public keys, or replace the key that signs."""

from pathlib import Path

import click
import msgspec

from service.cli import options
from service.wiring import wire


@click.command("keys")
@click.option("--replace", is_flag=True, help="Sign with a new key from now on.")
@options.data_dir_option
@options.redis_url_option
def command(replace: bool, data_dir: Path | None, redis_url: str | None) -> None:
    """Print the service's public keys, for `verify --keys`. The service may be running.

    A key that is replaced stays in the list, so what it signed can still be checked.
    """
    with options.running_redis(data_dir, redis_url) as settings:
        if replace and settings.signing_key_file:
            raise click.UsageError(
                "SOBREMESA_SIGNING_KEY_FILE is set: put a new key in that file, and restart"
            )
        keyring = wire(settings).stores.keyring
        if replace:
            keyring.replace()
        click.echo(msgspec.json.format(msgspec.json.encode(keyring.listed_keys())))
