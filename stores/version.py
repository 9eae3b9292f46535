"""The version of what the projections write."""

VERSION = 2
"""Raise it when the same logs would give other lists or ratings. Projectors then rebuild them."""

UNVERSIONED = 1
"""That of a generation which does not say."""
