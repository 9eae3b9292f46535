"""The summary is whole paragraphs, for translators, so it repeats facts that the rules hold."""

from games.tapas.cards import LUCKY_TEXTS
from games.tapas.state import IDLE_ROUNDS
from games.tapas.summary import SUMMARY


def test_the_summary_agrees_with_the_lucky_cards_and_the_house_rule():
    assert " ".join(f"{name}: {effect}" for name, effect in LUCKY_TEXTS.values()) in SUMMARY
    assert f"after {IDLE_ROUNDS} rounds" in SUMMARY[-1]
