"""Remember what a function gives, for each language apart."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from languages.language import Language, current_language

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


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


class ByLanguage(dict[Language, T]):
    """One value for each language, made when first asked for: `names[current_language()]`.

    It is for the hottest paths, where even a call to a cached function counts.
    """

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make

    def __missing__(self, language: Language) -> T:
        value = self[language] = language.run(self._make)
        return value
