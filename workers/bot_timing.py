"""How long a house bot takes to answer, where a player could learn something from that.

A bot with no choice would answer at once, and a pause would show that it had one. So an answer is
held until a time that follows from public facts alone, and thinking stops before then.
"""

import random

from msgspec import Struct

from bots.tactics import tactics_type
from hosting.tables.decider import SLOW_BOTS
from hosting.tables.state import Presence, Table

TURN_SECONDS = 0.25
BRIEF_SECONDS = 0.06
"""How long `search` thinks, in its turn and on the prompts that its game calls brief."""

_AFTER_SEARCH = 0.025
"""Time allowed for the search's last rollout to end."""
_AFTER_ANY_BOT = 0.003
_TO_READ_AN_ENTRY = 0.00006
"""Time allowed for each entry, since whether a bot reads the history depends on its cards."""
_JITTER = 0.003
"""A random delay that hides small differences, such as waking faster from a shorter sleep."""


class Timing(Struct, frozen=True):
    """In seconds, from when the worker takes the prompt up."""

    think: float
    answer: float


def even_timing(table: Table, search_seconds: float) -> Timing | None:
    """For the bot that is asked. None if no player is left in the game to gain by timing it."""
    ask = table.ask
    if ask is None or all(s.bot or s.presence is Presence.RESIGNED for s in table.seats):
        return None
    spare = _AFTER_ANY_BOT + _TO_READ_AN_ENTRY * table.version + random.uniform(0, _JITTER)
    if table.seats[ask.seat].bot not in SLOW_BOTS:
        return Timing(0, spare)
    tactics = tactics_type(table.game.id)
    is_brief = tactics is not None and ask.kind in tactics.brief_prompts
    think = min(search_seconds, BRIEF_SECONDS if is_brief else TURN_SECONDS)
    return Timing(think, think + _AFTER_SEARCH + spare)
