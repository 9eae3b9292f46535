"""The Adventure of Bambam: Cooking Class."""

from games.bambam.game import Bambam

__all__ = ["Bambam"]
