"""`sobremesa operator webhooks`."""

from itertools import islice

import click

from service.cli.operator_client import OperatorClient, limit, optional_reason, show


@click.group()
def webhooks() -> None:
    """Have players' notices posted to your backend."""


@webhooks.command()
@click.argument("url")
@click.option("--type", "types", multiple=True, metavar="TYPE", help="Only these.  [default: all]")
@optional_reason
@click.pass_obj
def add(api: OperatorClient, url: str, types: tuple[str, ...], reason: str | None) -> None:
    """Add a webhook, and print its secret this once."""
    api.show("POST", "webhooks", url=url, types=types or None, reason=reason)


@webhooks.command("list")
@click.pass_obj
def list_webhooks(api: OperatorClient) -> None:
    """List the webhooks, with how many deliveries wait for each."""
    for webhook in api.items("webhooks"):
        show(webhook)


@webhooks.command()
@click.argument("id")
@optional_reason
@click.pass_obj
def test(api: OperatorClient, id: str, reason: str | None) -> None:
    """Queue a test delivery. If it does not arrive, `failures` says why."""
    api.show("POST", "webhooks", id, "test", reason=reason)


@webhooks.command()
@click.argument("id")
@optional_reason
@click.pass_obj
def pause(api: OperatorClient, id: str, reason: str | None) -> None:
    """Let deliveries wait."""
    api.show("PATCH", "webhooks", id, paused=True, reason=reason)


@webhooks.command()
@click.argument("id")
@optional_reason
@click.pass_obj
def resume(api: OperatorClient, id: str, reason: str | None) -> None:
    """Deliver again, after a pause."""
    api.show("PATCH", "webhooks", id, paused=False, reason=reason)


@webhooks.command()
@click.argument("id")
@optional_reason
@click.pass_obj
def secret(api: OperatorClient, id: str, reason: str | None) -> None:
    """Replace the secret, and print it this once. The old one signs too for a day."""
    api.show("POST", "webhooks", id, "secret", reason=reason)


@webhooks.command()
@click.argument("id")
@limit
@click.pass_obj
def failures(api: OperatorClient, id: str, limit: int) -> None:
    """List the latest deliveries that have failed, newest first."""
    for failure in islice(api.items("webhooks", id, "failures"), limit):
        show(failure)


@webhooks.command()
@click.argument("id")
@click.argument("delivery", required=False)
@optional_reason
@click.pass_obj
def resend(api: OperatorClient, id: str, delivery: str | None, reason: str | None) -> None:
    """Send again at once: one failed delivery, or all that wait or were lately given up."""
    api.show("POST", "webhooks", id, "resend", delivery=delivery, reason=reason)


@webhooks.command()
@click.argument("id")
@optional_reason
@click.pass_obj
def delete(api: OperatorClient, id: str, reason: str | None) -> None:
    """Delete a webhook, and all that waits for it."""
    api.show("DELETE", "webhooks", id, reason=reason)
