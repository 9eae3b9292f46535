"""The pure deciders of tables, players and tournaments."""

import aliases

aliases.install()
