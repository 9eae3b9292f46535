"""A language changes what a game says, and never what happens in it."""

from random import Random

from msgspec.json import encode

from bots.local_table import LocalTable
from bots.roster import choose, usual_bot
from game_suite.playouts import every_game, known_actions, label, positions, random_moves, tables
from games.cards.library import stand_in
from games.secrecy import Onlooker, redact
from games.shapes import IllegalAction
from languages import ENGLISH, Language
from languages.language import language_folders

pytestmark = every_game

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]


def languages_of(kind):
    """Those that the game or its cards are translated into, and Spanish in any case."""
    catalogues = language_folders(kind.texts.folder) if kind.texts else ()
    return map(Language, sorted({"es", *catalogues, *(stand_in(kind).translations or ())}))


def course(game, key):
    """All that a log could hold of a game, under rules that are made in the current language."""
    table = LocalTable(type(game)(game.seats, game.options, game.cards), key)
    moves = []
    for action in random_moves(table):
        moves.append((action, table.game.safe_action(table.state)))
        if table.moves < 20:
            moves.append(choose(usual_bot(game.id), table.situation(), Random(0)))
    return encode([moves, table.events, table.state, table.game.scores(table.state)])


def test_events_state_and_scores_are_the_same_in_any_language(kind):
    for table in tables(kind, games=2):
        in_english = ENGLISH.run(course, table.game, table.key)
        for language in languages_of(kind):
            assert language.run(course, table.game, table.key) == in_english, language.tag


def told(table):
    game, seen = table.game, table.situation()
    labels = [game.describe_action(action, seen.view, NAMES) for action in seen.actions]
    assert all(labels) and len(set(labels)) == len(labels), f"{label(table)}: {labels}"
    events = [redact(event, Onlooker.SPECTATOR) for event in table.events[-10:]]
    rules, details = [], []
    for action in known_actions(type(game))[::10]:
        try:
            game.admit(table.state, action)
        except IllegalAction as refusal:
            rules.append(refusal.rule)
            details.append(str(refusal))
    return rules, [seen.view, labels, details, [game.describe_event(e, NAMES) for e in events]]


def test_a_refusal_keeps_its_rule_and_no_text_is_kept_from_another_language(kind):
    languages = list(languages_of(kind))
    for table, _ in positions(kind, each_game=4, games=4):
        rules, texts = told(table)
        for language in languages:
            assert language.run(told, table)[0] == rules, label(table)
            assert told(table)[1] == texts, label(table)
