"""What a seat may have the service answer for it, whatever it holds."""

from games.bambam.prompts import END_TURN, PASS
from games.shapes import StandingOrder
from languages import N_

STANDING_ORDERS = (
    StandingOrder("never_challenge", "challenge", PASS, N_("Never challenge")),
    StandingOrder("never_cloche", "cloche", PASS, N_("Never use a Cloche")),
    StandingOrder("never_condiment", "condiment", PASS, N_("Never use a Condiment")),
    StandingOrder("never_cctv", "cctv", PASS, N_("Never use a CCTV")),
    StandingOrder("never_move_guguk", "move_guguk", PASS, N_("Never move Mr Guguk")),
    StandingOrder("always_end_turn", "end_turn", END_TURN, N_("Use no items after my action")),
)
