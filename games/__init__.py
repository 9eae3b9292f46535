"""The rules of each game: pure, with no Redis, Flask or clock."""
