"""Who may answer a prompt, and what a second try does."""

import pytest

from events.decider import plain
from hosting.tables.commands import BotMove, Move
from hosting.tables.refusals import (
    IllegalAction,
    NotDue,
    NotPlaying,
    NotSeated,
    NotYourPrompt,
    PromptPassed,
    UnknownPrompt,
)
from tests.hosting.tables.scenarios import ANA, BO, BOT, CY, OPEN, table_of

PLAYING = table_of(ANA, BO)
MOVE = PLAYING.safe()
MOVED = PLAYING.given(MOVE, by=ANA)


def test_a_move_is_logged_with_the_games_events_and_opens_the_next_prompt():
    table = PLAYING.when(MOVE, by=ANA).then()
    assert table.entry.action == {"type": "move", "prompt": "1", "action": MOVE.action}
    assert table.entry.events and table.state.state != PLAYING.state.state
    assert (PLAYING.state.prompt_id, table.state.prompt_id) == ("1", "2")


def test_only_the_asked_seat_moves():
    PLAYING.when(MOVE, by=BO).then_refused(NotYourPrompt, "for seat 0")
    PLAYING.when(MOVE, by=CY).then_refused(NotSeated)
    PLAYING.when(MOVE).then_refused(NotSeated)


def test_nobody_moves_before_the_start():
    table_of(ANA, OPEN).when(MOVE, by=ANA).then_refused(NotPlaying, "not started")


def test_an_action_that_the_game_does_not_have_is_refused():
    PLAYING.when(Move("1", {"type": "castle"}), by=ANA).then_refused(IllegalAction, "no action of")


def test_an_action_that_the_rules_do_not_allow_now_is_refused():
    first, later = (t.state.game.legal_actions(t.state.state) for t in (PLAYING, PLAYING.asking(1)))
    unlisted = plain(next(action for action in later if action not in first))
    PLAYING.when(Move("1", unlisted), by=ANA).then_refused(IllegalAction)


def test_a_move_that_is_sent_again_is_played_once_however_late():
    MOVED.when(MOVE, by=ANA).then_nothing()
    MOVED.asking(1).asking(0).when(MOVE, by=ANA).then_nothing()


def test_an_answered_prompt_takes_no_other_answer():
    for move in PLAYING.other(), Move("1", {"type": "castle"}):
        MOVED.when(move, by=ANA).then_refused(PromptPassed, "another answer")


def test_a_right_guess_at_another_seats_answer_is_refused_like_a_wrong_one():
    for guess in MOVE, PLAYING.other():
        MOVED.when(guess, by=BO).then_refused(PromptPassed, "was for seat 0")


@pytest.mark.parametrize("prompt", ["3", "0", "01", "-1", "", "one", "\N{SUPERSCRIPT ONE}"])
def test_a_prompt_that_was_never_asked_is_refused(prompt):
    MOVED.when(Move(prompt, MOVE.action), by=ANA).then_refused(UnknownPrompt)


def test_the_service_moves_for_a_bot_once_at_the_tables_pace():
    table = table_of(BOT, BOT, bot_pace_ms=300)
    move = table.safe(BotMove)
    table.after(299).when(move).then_refused(NotDue)
    table.after(300).when(move, by=ANA).then_refused(NotDue)
    table.after(300).when(move).then().after(300).when(move).then_refused(NotDue)


def test_no_bot_moves_for_a_player_who_is_present():
    PLAYING.when(PLAYING.safe(BotMove)).then_refused(NotDue)
