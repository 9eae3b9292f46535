"""No text that a player or a host reads is left unmarked, or marked so that it cannot work."""

import re
from functools import cache
from pathlib import Path

import pytest

import service.app  # noqa: F401  It brings every kind of refusal in.
from events.refusals import Refusal
from languages import SERVICE
from service.texts import game_domains, source_files
from tests.languages.marks import faults_in

ROOT = Path(__file__).parents[2]

IN_ENGLISH = ("service/cli/", "service/processes/", "hosting/tournaments/earlier_pairings.py")
"""Even a refusal here is only for a command's output, or comes before a language is known."""
NOT_FOR_PLAYERS = (
    *IN_ENGLISH,
    # The commands, the logs and the API's reference.
    *("maintenance/", "workers/", "service/spec/", "bots/match.py"),
    *("service/logs.py", "service/metrics.py", "service/settings.py", "service/wiring.py"),
    # Faults of Redis and the archive. A client is told only that the store is away.
    *("events/", "stores/archive/", "stores/read_model.py"),
    # What `sobremesa verify` finds.
    *("hosting/records/", "hosting/signing/", "hosting/leagues/record.py"),
    "hosting/tournaments/record.py",
    # Faults of a game's code or of a card set's file, and the ids of the rules.
    *("games/registry.py", "games/rule_ids.py", "games/secrecy.py", "games/bambam/card_set.py"),
    *("games/cards/files.py", "games/cards/library.py", "games/cards/toml_text.py"),
    *("games/cards/translations.py", "games/bambam/rule_ids.py", "games/tapas/rule_ids.py"),
    # Headers, close frames and data.
    *("service/http/headers.py", "service/sockets/websocket.py"),
    *("hosting/tournaments/roster/words.py", "hosting/tournaments/pairing/perfect_schedules.py"),
)
"""Here only the messages of refusals must be marked."""


def kinds_of(kind):
    return {kind.__name__}.union(*map(kinds_of, kind.__subclasses__()))


ERRORS = kinds_of(Refusal) | {"asking", "ValidationError", "BadSetup", "UnknownGame"}


def words_of(text):
    return " ".join(re.findall(r"\w+", text))


@cache
def reference():
    return words_of((ROOT / "openapi.yaml").read_text(encoding="utf-8"))


def excuse_for(name):
    if name.startswith(NOT_FOR_PLAYERS):
        return lambda pieces: True
    return lambda pieces: (
        re.match(r"[A-Z0-9`]|$", pieces[0].lstrip())
        and name.startswith("service/")
        and all(words_of(piece) in reference() for piece in pieces)
    )


@pytest.mark.parametrize("domain", [SERVICE, *game_domains()], ids=lambda domain: domain.name)
def test_every_text_is_marked(domain):
    """Mark it, or if no user reads it, say why on its line or the one above: `# untranslated: `."""
    own = "languages" if domain is SERVICE else f"games.{domain.package.name}.texts"
    files, faults = source_files(domain), []
    for path in files:
        name, source = path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8")
        errors = set() if name.startswith(IN_ENGLISH) else ERRORS
        for line, kind in faults_in(source, errors=errors, domain=own, is_excused=excuse_for(name)):
            faults.append(f"{name}:{line}: {kind}: {source.splitlines()[line - 1].strip()}")
    assert files
    assert not faults, "\n".join(faults)


def kinds_found(line, name="hosting/planted.py", before="", domain="languages"):
    source = f"from languages import N_, _, ngettext\n{before}\ndef planted(x):\n    {line}\n"
    found = faults_in(source, errors=ERRORS, domain=domain, is_excused=excuse_for(name))
    return [kind for _, kind in found]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ('raise NotFound("no such table")', "unmarked"),
        ('raise refusals.TableFull("full")', "unmarked"),
        ('raise BadRoster(f"row {x}")', "unmarked"),
        ('raise ValidationError("Not a number.")', "unmarked"),
        ('raise IllegalAction(_("no") if x else "not your card")', "unmarked"),
        ('raise Invalid(_("it is {state}", state="still open"))', "unmarked"),
        ('return f"{x} passes"', "unmarked"),
        ('return {"text": "Your turn"}', "unmarked"),
        ('return _(f"{x} passes")', "built"),
        ('return _("Seat" + x)', "built"),
        ('return _("%s" % x)', "built"),
        ('return _("{}".format(x))', "built"),
        ('return _(" ".join(x))', "built"),
        ('return _("Yes" if x else "No")', "built"),
        ('return ngettext("{count} card", f"{x}s", x)', "built"),
        ("return N_(x)", "built"),
        ("return f\"{_('Pass')}!\"", "inside an f-string"),
        ('return _("{name} passes")', "parts"),
        ('return _("{name} passes", name=x, seat=x)', "parts"),
        ('a, _ = x; return _("Pass")', "_ is rebound"),
        ('return [_("Pass") for _ in x]', "_ is rebound"),
        ('return lambda _: _("Pass")', "_ is rebound"),
    ],
)
def test_the_walk_catches(line, kind):
    assert kinds_found(line) == [kind]


@pytest.mark.parametrize(
    "before",
    ['PASS = _("Pass")', 'def other(text=_("Pass")): ...', '@lru_cache(8)\ndef f(): _("Pass")'],
)
def test_the_walk_catches_a_translation_that_would_be_kept(before):
    assert kinds_found("pass", before=before) == ["kept"]


def test_the_walk_catches_a_games_text_in_another_domain():
    game = {"name": "games/tapas/planted.py", "domain": "games.tapas.texts"}
    assert kinds_found('return _("Serve")', **game) == ["another domain"]
    assert kinds_found("return _(SHARED)", **game) == []
    assert kinds_found('return _("Serve")', before="from games.tapas.texts import _", **game) == []


def test_a_refusal_is_caught_where_other_prose_is_excused():
    assert kinds_found('return "it is cut short"', "events/planted.py") == []
    assert kinds_found('raise NotFound("it is gone")', "events/planted.py") == ["unmarked"]
    assert kinds_found('return about("In seat order.")', "service/api/planted.py") == []
    assert kinds_found('return "Planted by a test."', "service/api/planted.py") == ["unmarked"]


@pytest.mark.parametrize(
    "line",
    [
        '"""A docstring is no text."""',
        'raise NotFound(_("there is no {what} " "here", what=x))',
        'return ngettext("{count} card", "{count} cards", x)',
        'return _("Pass"), [one for one, _ in x]',
        'return "host key"  # untranslated: a key.',
        'raise ValueError("for a programmer")',
    ],
)
def test_the_walk_accepts(line):
    assert kinds_found(line) == []
