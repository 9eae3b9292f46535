"""`sobremesa translate`: start a language's catalogues, or bring them up to date."""

from pathlib import Path

import click

from languages import Domain, Language
from languages.catalogue import BadCatalogue, key_of
from languages.extraction import update_catalogue
from languages.language import language_folders, normal_tag
from service.cli.languages import languages_dir_option
from service.texts import installed_languages, texts_of


@click.command("translate", short_help="Write a language's catalogues, for a translator.")
@click.argument("language")
@click.argument("names", metavar="[DOMAIN]...", nargs=-1)
@languages_dir_option
@click.option("--in-source", is_flag=True, help="Write beside the code, to ship with it.")
def command(
    language: str, names: tuple[str, ...], languages_dir: Path | None, in_source: bool
) -> None:
    """Write the gettext catalogues of a language, such as fr or pt-BR, for a translator.

    Translations that are there are kept. Exits 1 if an entry is broken, and names it.
    """
    if (tag := normal_tag(language)) is None:
        raise click.UsageError(f"{language!r} is not a language's tag, such as fr or pt-BR")
    if languages_dir is None and not in_source:
        raise click.UsageError("give the --languages-dir to write in, or --in-source")
    domains = {domain.name: domain for domain in installed_languages().domains}
    if unknown := [name for name in names if name not in domains]:
        raise click.UsageError(f"there is no domain {unknown[0]}; there are {', '.join(domains)}")
    try:
        folder = None if in_source else languages_dir
        faults = [_update(domains[name], tag, folder) for name in names or domains]
    except BadCatalogue as error:
        raise click.ClickException(str(error)) from error
    raise SystemExit(1 if any(faults) else 0)


def _update(domain: Domain, tag: str, languages_dir: Path | None) -> list[str]:
    parent, name = languages_dir or domain.folder, f"{domain.name}.po"
    folder = language_folders(parent).get(tag, parent / tag)
    path, texts = min(folder.rglob(name), default=folder / name), texts_of(domain, tag)
    update_catalogue(path, tag, texts)
    found = Language(tag, languages_dir).catalogue(domain)
    keys = [key_of(text) for text in texts if text.id]
    done = sum(key in found.texts or key in found.plurals for key in keys)
    click.echo(f"{path}: {done} of {len(keys)} texts are translated")
    for fault in found.faults:
        click.echo(fault, err=True)
    return found.faults
