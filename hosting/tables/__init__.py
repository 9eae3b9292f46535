"""A table: its seats, its clock and the game played at it."""
