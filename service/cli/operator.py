"""`sobremesa operator`: the operator's routes, from a terminal."""

import secrets
from itertools import islice
from pathlib import Path

import click

from service.cli import options
from service.cli.operator_client import OperatorClient, limit, optional_reason, reason, show
from service.cli.operator_webhooks import webhooks


@click.group("operator", short_help="Ban, void, export and erase, and manage keys and webhooks.")
@click.option(
    "--url", metavar="URL", envvar="SOBREMESA_URL", help="The API.  [default: the data folder's]"
)
@options.data_dir_option
@click.pass_context
def command(context: click.Context, url: str | None, data_dir: Path | None) -> None:
    """Act as the operator of a running service, with the key in SOBREMESA_OPERATOR_KEY.

    Answers are JSON, an object a line. A refusal exits 1.
    """
    context.obj = OperatorClient(url, data_dir)


command.add_command(webhooks)


@command.command()
@click.option("--user-id", metavar="ID", help="The app's own id.")
@click.option("--name", metavar="NAME", help="The whole name, in any case.")
@click.pass_obj
def find(api: OperatorClient, user_id: str | None, name: str | None) -> None:
    """Find players. Exits 1 if there is none."""
    if user_id is None and name is None:
        raise click.UsageError("give --user-id or --name")
    players = list(api.items("players", user_id=user_id, name=name))
    if not players:
        raise click.ClickException("there is no such player")
    for player in players:
        show(player)


@command.command()
@click.argument("player")
@click.argument("name")
@click.option("--lock/--no-lock", default=True, help="Keep them from changing it.  [default: lock]")
@reason
@click.pass_obj
def rename(api: OperatorClient, player: str, name: str, lock: bool, reason: str) -> None:
    """Rename a player."""
    api.show("PATCH", "players", player, name=name, name_locked=lock, reason=reason)


@command.command()
@click.argument("player")
@reason
@click.pass_obj
def unlock(api: OperatorClient, player: str, reason: str) -> None:
    """Let a player choose their name again."""
    api.show("PATCH", "players", player, name_locked=False, reason=reason)


@command.command()
@click.argument("player")
@reason
@click.pass_obj
def ban(api: OperatorClient, player: str, reason: str) -> None:
    """Ban a player, and give up their seats and entries."""
    api.show("PATCH", "players", player, banned=True, reason=reason)


@command.command()
@click.argument("player")
@reason
@click.pass_obj
def unban(api: OperatorClient, player: str, reason: str) -> None:
    """Lift a ban."""
    api.show("PATCH", "players", player, banned=False, reason=reason)


@command.command()
@click.argument("player")
@optional_reason
@click.pass_obj
def export(api: OperatorClient, player: str, reason: str | None) -> None:
    """Print all that is kept about a player."""
    api.download("players", player, "export", reason=reason)


@command.command()
@click.argument("player")
@reason
@click.pass_obj
def erase(api: OperatorClient, player: str, reason: str) -> None:
    """Erase a player's names, user id and tokens for good."""
    api.show("DELETE", "players", player, reason=reason)


@command.command()
@click.argument("table")
@reason
@click.pass_obj
def void(api: OperatorClient, table: str, reason: str) -> None:
    """Void a game for good, in play or finished."""
    api.show("POST", "tables", table, "void", reason=reason)


@command.command()
@click.argument("table")
@optional_reason
@click.pass_obj
def record(api: OperatorClient, table: str, reason: str | None) -> None:
    """Print the record of a table that is over, private or not."""
    api.download("tables", table, "record", reason=reason)


@command.command()
@click.argument("tournament")
@reason
@click.pass_obj
def stop(api: OperatorClient, tournament: str, reason: str) -> None:
    """Stop a tournament, and void its tables in play."""
    api.show("POST", "tournaments", tournament, "stop", reason=reason)


@command.command()
@click.option("--subject", metavar="ID", help="Only what was done to this player or other thing.")
@limit
@click.pass_obj
def actions(api: OperatorClient, subject: str | None, limit: int) -> None:
    """List what the operator has done, newest first."""
    for action in islice(api.items("actions", subject=subject), limit):
        show(action)


@command.group()
def keys() -> None:
    """Replace the operator's key: add one, move over to it, and revoke the old one."""


@keys.command("list")
@click.pass_obj
def list_keys(api: OperatorClient) -> None:
    """List the keys that work."""
    for key in api.items("keys"):
        show(key)


@keys.command("add")
@optional_reason
@click.pass_obj
def add_key(api: OperatorClient, reason: str | None) -> None:
    """Make a key, and print it this once."""
    key = secrets.token_urlsafe(32)
    show({"id": api.ask("POST", "keys", key=key, reason=reason)["id"], "key": key})


@keys.command("revoke")
@click.argument("id")
@optional_reason
@click.pass_obj
def revoke_key(api: OperatorClient, id: str, reason: str | None) -> None:
    """Revoke a key for good. Run this with another key."""
    api.show("DELETE", "keys", id, reason=reason)
