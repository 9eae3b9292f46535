"""The log on Redis streams. It knows no game."""
