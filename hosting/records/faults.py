"""The two ways in which a record fails."""


class Unreadable(Exception):
    """This release cannot tell whether the file is sound. The message is one line."""


class Unsound(Exception):
    """The record is not what its log and the rules give."""

    def __init__(self, stream: str, version: int, reason: str) -> None:
        super().__init__(f"{stream.replace(':', ' ')}, version {version}: {reason}")
        self.stream = stream
        self.version = version
        self.reason = reason
