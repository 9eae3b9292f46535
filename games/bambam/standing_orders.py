"""What a seat may have the service answer for it, whatever it holds."""

from games.bambam.prompts import END_TURN, PASS
from games.shapes import StandingOrder

STANDING_ORDERS = (
    StandingOrder("never_challenge", "challenge", PASS, "Never challenge"),
    StandingOrder("never_cloche", "cloche", PASS, "Never use a Cloche"),
    StandingOrder("never_condiment", "condiment", PASS, "Never use a Condiment"),
    StandingOrder("never_cctv", "cctv", PASS, "Never use a CCTV"),
    StandingOrder("never_move_guguk", "move_guguk", PASS, "Never move Mr Guguk"),
    StandingOrder("always_end_turn", "end_turn", END_TURN, "Use no items after my action"),
)
