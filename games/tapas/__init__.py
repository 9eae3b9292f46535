"""The tapas game: build tapas from a shared menu, and serve the most customers."""

from games.tapas.game import Tapas

__all__ = ["Tapas"]
