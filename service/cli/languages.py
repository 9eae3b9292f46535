"""The flags of the commands that deal in languages."""

from pathlib import Path

import click

languages_dir_option = click.option(
    "--languages-dir",
    envvar="SOBREMESA_LANGUAGES_DIR",
    show_envvar=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The operator's folder of catalogues.",
)
