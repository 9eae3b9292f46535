"""The version of what the projections write."""

VERSION = 2
"""Raise it when the same logs would give other lists or ratings. Projectors then rebuild them."""

UNVERSIONED = 1
"""The version of a generation that has none recorded."""
