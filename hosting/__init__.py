"""The pure deciders of tables, players and tournaments."""
