"""The operating-system processes of a running service: starting, watching and stopping them."""


class CannotStart(Exception):
    """A process cannot start. The message is one line for the person who started it."""
