"""The log on Redis streams. It knows no game."""

import aliases

aliases.install()
