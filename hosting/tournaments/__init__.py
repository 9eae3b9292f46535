"""Tournaments, with no storage and no clock: sign-up, pairing, results and standings."""
