"""The tests that every game must pass. They are installed, for `sobremesa check-game` to run."""
