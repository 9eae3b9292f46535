"""What one user's load costs everyone else, with rate limits on.

Usage: python -m benchmarks.fair_shares [floods] [watchers]
"""

import asyncio
import sys

from benchmarks.fair_shares.floods import floods
from benchmarks.fair_shares.watchers import watchers

FIGURES = {"floods": floods, "watchers": watchers}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(FIGURES):
        sys.exit(__doc__)
    for figure in sys.argv[1:] or FIGURES:
        asyncio.run(FIGURES[figure]())
