"""During play: answering prompts, running out of time, going away and coming back."""

import msgspec

from events.times import CLOCK_TOLERANCE, SECOND, rfc3339
from games import shapes
from games.codec import read_action
from games.shapes import Action
from hosting.tables import events
from hosting.tables.commands import BotMove, ExtendDeadline, Move, TimeOut
from hosting.tables.draft import Draft
from hosting.tables.refusals import (
    AlreadyResigned,
    IllegalAction,
    NotPlaying,
    NotYourPrompt,
    PromptPassed,
    UnknownPrompt,
)
from hosting.tables.state import Presence, Status, Table
from hosting.tables.timing import Task, is_due
from languages import N_, _, library_text

TIMEOUTS_BEFORE_AWAY = 3
TIME_TO_RECONNECT = 30 * SECOND
"""After an outage, a prompt has at least this long, or its whole clock if that is shorter."""


def move(draft: Draft, command: Move) -> None:
    table, seat = draft.table, draft.own_seat()
    if command.prompt != table.prompt_id:
        _require_repeat(table, seat, command)
        return
    if asked_seat(table) != seat:
        raise NotYourPrompt(
            _(
                "prompt {prompt} is for seat {seat}, not yours",
                prompt=command.prompt,
                seat=asked_seat(table),
            )
        )
    come_back(draft)
    _answer(draft, action_from(table, command.action))


def bot_move(draft: Draft, command: BotMove) -> None:
    table = draft.table
    draft.require_service(command.prompt == table.prompt_id and is_due(table, Task.PLAY_BOT))
    _answer(draft, action_from(table, command.action))


def time_out(draft: Draft, command: TimeOut) -> None:
    table = draft.table
    draft.require_service(command.prompt == table.prompt_id and is_due(table, Task.TIME_OUT))
    seat, action = asked_seat(table), action_from(table, command.action)
    if action != table.game.safe_action(table.state):
        text = _("a timeout plays the safe action and no other")
        raise IllegalAction(text, rule="action_not_listed")
    draft.emit(events.PromptTimedOut(seat))
    if table.seats[seat].timeouts >= TIMEOUTS_BEFORE_AWAY:
        draft.emit(events.PlayerWentAway(seat))
    _answer(draft, action)


def extend_deadline(draft: Draft, command: ExtendDeadline) -> None:
    table = draft.table
    meant = (command.prompt, command.deadline) == (table.prompt_id, table.deadline)
    draft.require_service(meant and is_due(table, Task.DEAL if table.is_locked else Task.TIME_OUT))
    least = table.at + min(table.time_allowed or 0, TIME_TO_RECONNECT)
    draft.emit(events.DeadlineExtended(rfc3339(max(command.deadline + command.lost_ms, least))))


def set_clock_back(draft: Draft, stamped_at: int) -> None:
    """`stamped_at` is the time of the entry before."""
    draft.require_service()
    if (ahead := stamped_at - draft.table.at) > CLOCK_TOLERANCE and not draft.table.is_over:
        draft.emit(events.ClockSetBack(ahead))


def come_back(draft: Draft) -> None:
    seat = draft.own_seat()
    presence = draft.table.seats[seat].presence
    if presence is Presence.RESIGNED:
        raise AlreadyResigned(_("you have resigned, so a bot plays your seat to the end"))
    if presence is Presence.AWAY:
        asked_seat(draft.table)
        draft.emit(events.PlayerReturned(seat))


def asked_seat(table: Table) -> int:
    """The seat that must answer, at a table where a game is in play."""
    if ask := table.ask:
        return ask.seat
    raise NotPlaying(
        _("the game has not started") if table.status is Status.OPEN else _("play is over")
    )


def action_from(table: Table, data: object) -> Action:
    try:
        return read_action(table.game, data)
    except msgspec.ValidationError as error:
        text = N_("that is no action of {game} ({cause}); post one of the prompt's actions")
        cause = library_text(error, _("its type or one of its fields is wrong"))
        detail = _(text, game=table.game.id, cause=cause)
        raise IllegalAction(detail, rule="malformed_action") from error


def _answer(draft: Draft, action: Action) -> None:
    table = draft.table
    try:
        admitted = table.game.admit(table.state, action)
    except shapes.IllegalAction as error:
        raise IllegalAction(str(error), rule=error.rule) from error
    play(draft, admitted)


def play(draft: Draft, admitted: Action) -> None:
    table = draft.table
    draft.play(len(table.answers) + 1, lambda step: table.game.decide(step, admitted))


def _require_repeat(table: Table, seat: int, command: Move) -> None:
    """For a prompt that is not open, accept only a retry: the same seat with the same action."""
    prompt = command.prompt
    number = int(prompt) if prompt.isascii() and prompt.isdigit() and prompt[0] != "0" else 0
    if not 1 <= number <= len(table.answers):
        raise UnknownPrompt(_("there is no such prompt; send the id of the table's current one"))
    answer = table.answers[number - 1]
    # The seat comes first, or a player could try guesses against another's hidden answer.
    if answer.seat != seat:
        raise PromptPassed(
            _(
                "prompt {prompt} was for seat {seat}, and has passed",
                prompt=prompt,
                seat=answer.seat,
            )
        )
    try:
        same = read_action(table.game, command.action) == read_action(table.game, answer.action)
    except msgspec.ValidationError:
        same = False
    if not same:
        raise PromptPassed(
            _("prompt {prompt} already has another answer; get the table again", prompt=prompt)
        )
