"""The people in a roster, however it was saved. What is in doubt is refused, with its cause."""

from hosting.tournaments.roster.people import RosterRow, name_key
from hosting.tournaments.roster.reading import read_roster
from hosting.tournaments.roster.sheets import MAX_ROSTER_BYTES, MAX_ROSTER_LINES

__all__ = ["MAX_ROSTER_BYTES", "MAX_ROSTER_LINES", "RosterRow", "name_key", "read_roster"]
