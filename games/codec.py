"""A game's actions, events and rules, from the plain JSON data that clients and logs hold."""

import operator
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache, reduce
from typing import Any

import msgspec

from games.cards.shape import shape_faults
from games.protocol import AnyGame
from games.shapes import Action, BadSetup, Event, Options
from languages import _, library_text


def union_of(types: Iterable[type]) -> Any:
    return reduce(operator.or_, types)


@cache
def _decoder(types: tuple[type, ...]) -> msgspec.json.Decoder[Any]:
    # A decoder studies its union once; msgspec.convert would study it on every call.
    return msgspec.json.Decoder(union_of(types))


def _encoded(data: object) -> bytes:
    # Python's own JSON parser lets both of these through.
    try:
        return msgspec.json.encode(data)
    except UnicodeEncodeError as error:
        # untranslated: like msgspec's own, it goes through `library_text`.
        raise msgspec.ValidationError("A string holds half a surrogate pair") from error
    except RecursionError as error:
        # untranslated: the same.
        raise msgspec.ValidationError("The data is nested too deep") from error


def read_tagged(types: tuple[type, ...], data: object) -> Any:
    """The one of these structs that the data's `type` names. Raises `msgspec.ValidationError`."""
    return _decoder(types).decode(_encoded(data))


def read_action(game: AnyGame, data: object) -> Action:
    action: Action = read_tagged(game.action_types, data)
    return action


def read_event(game: AnyGame, data: object) -> Event:
    event: Event = read_tagged(game.event_types, data)
    return event


def read_options(game_type: type[AnyGame], data: object) -> Options:
    try:
        return msgspec.json.decode(_encoded(data), type=game_type.options_type)
    except msgspec.ValidationError as error:
        cause = _option_fault(game_type.options_type, data)
        cause = cause or library_text(error, _("they cannot be read"))
        raise BadSetup(
            _("bad options for {game}: {cause}", game=game_type.id, cause=cause)
        ) from error


def spelled_out(options: Options) -> dict[str, Any]:
    """The options as a log pins them."""
    chosen: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(options))
    usual = type(options)()
    for name in options.added_later:
        if getattr(options, name) == getattr(usual, name):
            del chosen[name]
    return chosen


def _option_fault(kind: type[Options], data: object) -> str | None:
    """The first option at fault and what would be right, which msgspec does not tell."""
    with suppress(UnicodeEncodeError, RecursionError):
        for fault in shape_faults(data, kind):
            if fault.path:
                return f"{ascii(fault.path[0])[1:-1]:.60}: {fault.cause}"
    return None


def rules_for(game_type: type[AnyGame], seats: int, options: object, cards: object) -> AnyGame:
    """The rules for a set-up. Tables that are set up alike share one instance."""
    chosen = msgspec.json.encode(read_options(game_type, options))
    return _shared_rules(game_type, seats, chosen, msgspec.json.encode(cards))


@lru_cache(maxsize=256)
def _shared_rules(game_type: type[AnyGame], seats: int, options: bytes, cards: bytes) -> AnyGame:
    return game_type(
        seats,
        msgspec.json.decode(options, type=game_type.options_type),
        msgspec.json.decode(cards, type=game_type.cards_type),
    )
