"""The errors that refuse a request. The class name gives the code, and the docstring the title."""

import re

from languages import _


class Refusal(Exception):
    """Nothing was changed. The message names the cause, and how to do better."""

    @classmethod
    def code(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @classmethod
    def title(cls) -> str:
        return (cls.__doc__ or "").partition("\n")[0].rstrip(".")


class NotFound(Refusal):
    """There is no such thing."""


class Forbidden(Refusal):
    """The caller may not do this."""


class Conflict(Refusal):
    """This cannot be done as things stand."""


class Invalid(Refusal):
    """The request breaks a rule."""


class IdempotencyKeyReused(Invalid):
    """The idempotency key was already used for another request."""

    def __init__(self) -> None:
        super().__init__(_("this Idempotency-Key was first sent with another body; use a new key"))
