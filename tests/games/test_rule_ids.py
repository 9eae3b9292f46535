"""Each refusal of an action names a listed rule, and the ids never change."""

import ast
from pathlib import Path

import pytest

from games.registry import find_game
from games.rule_ids import COMMON_RULE_IDS
from games.shapes import IllegalAction
from service.spec.rule_ids import rule_lists

ROOT = Path(__file__).parents[2]


def rules_named(*folders, skipping=()):
    """The `rule` of each `IllegalAction(…)`. One that passes another's on is left out."""
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    for path in files:
        if not set(skipping).isdisjoint(path.parts):
            continue
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("IllegalAction"):
                rule = next((given.value for given in node.keywords if given.arg == "rule"), None)
                assert rule, f"{path}:{node.lineno} names no rule"
                if ast.unparse(rule) != "error.rule":
                    yield ast.literal_eval(rule)


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_a_game_names_a_rule_in_every_refusal_and_uses_all_that_it_lists(game):
    assert set(rules_named(f"games/{game}")) - set(COMMON_RULE_IDS) == set(find_game(game).rule_ids)


def test_what_all_games_share_names_the_common_rules():
    named = rules_named("games", "hosting/tables", skipping=("bambam", "tapas"))
    assert set(named) <= set(COMMON_RULE_IDS)


def test_a_refusal_that_names_no_rule_has_the_default():
    refusal = IllegalAction("too sweet")
    assert (str(refusal), refusal.rule) == ("too sweet", "unspecified")


def test_the_docs_list_every_id():
    page = (ROOT / "docs/rule-ids.md").read_text()
    assert page.endswith("".join(f"\n## {heading}\n\n{items}\n" for heading, items in rule_lists()))
