"""The `sobremesa` command: a group that imports only the subcommand that is asked for."""

import io
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = (
    *("serve", "demo", "status", "operator"),
    *("api", "worker", "projector"),
    *("arena", "cards", "check-game", "translate"),
    *("verify", "replay", "review", "audit"),
    *("rebuild", "backup", "restore", "archive", "unarchive", "slots", "keys"),
)
"""Each is a module of this package, with _ for -, that exposes `command`."""
OFFLINE = ("arena", "cards", "check-game", "verify", "replay", "review")
"""These use no Redis and no data folder, and so run on Windows too."""


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name not in OFFLINE and (module := _missing_unix_module()):
            return _refusing(cmd_name, module)
        command: click.Command = import_module(f".{cmd_name.replace('-', '_')}", __name__).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe has gone.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


def _missing_unix_module() -> str | None:
    for module in "fcntl", "resource":
        try:
            import_module(module)
        except ImportError:
            return module
    return None


def _refusing(name: str, module: str) -> click.Command:
    """Stands in for a command that cannot be imported here, whatever flags it is given."""

    def refuse() -> None:
        raise click.ClickException(
            f"`sobremesa {name}` needs Linux, macOS or WSL: this Python has no {module} module. "
            f"These work here: {', '.join(OFFLINE)}."
        )

    return click.Command(
        name,
        {"ignore_unknown_options": True, "allow_extra_args": True},
        refuse,
        help="Needs Linux, macOS or WSL.",
    )


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sobremesa", message="sobremesa %(version)s")
def main() -> None:
    """Host hidden-hand card games behind a REST API."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal.
