"""How the house bots play Bambam."""

from bots.bambam.tactics import BambamTactics

__all__ = ["BambamTactics"]
