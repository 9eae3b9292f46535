"""Who sits with whom. The same seed and history give the same tables, in any process."""

PAIRING_VERSION = 2
"""Increase it when pairing would give other tables. Each round logs the version that paired it."""
