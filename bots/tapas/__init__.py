"""How the house bots play the tapas game."""

from bots.tapas.tactics import TapasTactics

__all__ = ["TapasTactics"]
