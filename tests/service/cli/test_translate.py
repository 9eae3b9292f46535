"""An operator adds a language, as docs/languages.md says."""

import pytest
from click.testing import CliRunner

from service.cli import main


def translate(*arguments):
    return CliRunner().invoke(main, ["translate", *map(str, arguments)])


def fill(path, english, translation):
    empty = f'msgid "{english}"\nmsgstr ""'
    assert empty in path.read_text()
    path.write_text(path.read_text().replace(empty, f'msgid "{english}"\nmsgstr "{translation}"'))


def test_a_catalogue_is_written_filled_in_and_kept_up_to_date(tmp_path):
    arguments = "fr_ca", "tapas", "--languages-dir", tmp_path
    path = tmp_path / "fr-CA/tapas.po"
    assert f"{path}: 0 of " in translate(*arguments).output
    fill(path, "Pass", "Passer")
    again = translate(*arguments)
    assert (again.exit_code, f"{path}: 1 of " in again.output) == (0, True)

    path.write_text(path.read_text().replace("Passer", "Passer {vite}"))
    broken = translate(*arguments)
    assert (broken.exit_code, "differ from the original's in {vite}" in broken.stderr) == (1, True)
    assert "Passer {vite}" in path.read_text()


def test_a_file_that_cannot_be_read_whole_is_left_as_it_is(tmp_path):
    path = tmp_path / "fr/tapas.po"
    path.parent.mkdir()
    path.write_text(written := 'msgid "Pass"\nmsgsrt "Passer"\n')
    refused = translate("fr", "tapas", "--languages-dir", tmp_path)
    assert (refused.exit_code, path.read_text()) == (1, written)
    assert f"{path}: " in refused.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["../fr", "--in-source"], "is not a language's tag"),
        (["fr"], "give the --languages-dir"),
        (["fr", "chess", "--in-source"], "there is no domain chess"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    refused = translate(*arguments)
    assert (refused.exit_code, cause in refused.stderr) == (2, True)
