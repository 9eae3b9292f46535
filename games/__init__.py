"""The rules of each game: pure, with no Redis, Flask or clock."""

import aliases

aliases.install()
