"""Leagues: standing members, and a table that adds up a series of tournaments."""
