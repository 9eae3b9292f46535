"""Remember what a function gives, for each language apart."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from languages.language import Language, current_language

F = TypeVar("F", bound=Callable[..., Any])


def cached_by_language(maxsize: int) -> Callable[[F], F]:
    """As `lru_cache`, for a function that translates. It takes its arguments by position."""

    def decorate(function: F) -> F:
        @lru_cache(maxsize)
        def remembered(language: Language, arguments: tuple[object, ...]) -> object:
            return function(*arguments)

        @wraps(function)
        def call(*arguments: object) -> object:
            return remembered(current_language(), arguments)

        return cast(F, call)

    return decorate
