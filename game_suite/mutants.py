"""Seeded damage to JSON data, and the odd but playable card sets that it happens to make."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

import msgspec

from games.cards.shape import respelled
from games.cards.toml_text import read_toml

ODD_VALUES = (
    *(0, -1, 1, 7, 2**31, 2**63, -(2**63) - 1, 10**30, 0.5, 1e300, True),
    *("", " ", "x", "é" * 500, "\0", "\u202e", "<b>{0}%s", [], [[]], [0], [""], {}, {"type": 1}),
)


def slots(data):
    """Each (container, key) in the data."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def tweak(data, rng):
    """A change that a designer might make: a number, or fewer or more of something."""
    holder, key = rng.choice([(h, k) for h, k in slots(data) if not isinstance(h[k], str)])
    value = holder[key]
    if isinstance(value, int):
        holder[key] = rng.choice([0, 1, value - 1, value + 1, value * 2, value * 5])
    elif isinstance(value, list) and value and rng.random() < 0.5:
        value.append(deepcopy(rng.choice(value)))
    elif isinstance(value, list):
        holder[key] = rng.sample(value, rng.randint(len(value) // 3, len(value)))
    else:
        del holder[key]


def damage(data, rng):
    """A change that a typing hand or a faulty client might make."""
    places = list(slots(data))
    if not places:
        return
    (holder, key), (source, source_key) = rng.choice(places), rng.choice(places)
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = deepcopy(source[source_key])
        case 2 if isinstance(holder, dict):
            holder[rng.choice([f"{key}s", "", "type", "a.b"])] = holder.pop(key)
        case 3 if isinstance(holder[key], str):
            holder[key] += "\n"
        case _:
            holder[key] = deepcopy(rng.choice(ODD_VALUES))


def stand_in_data(kind):
    """Without its translations, which would take most of the changes and decide nothing."""
    data = respelled(read_toml(kind.stand_in_cards.read_bytes())[0], faults=[])
    return {key: value for key, value in data.items() if key != "translations"}


def playable(kind, data):
    """The card set, if it passes the check."""
    with suppress(msgspec.ValidationError):
        cards = msgspec.convert(data, kind.cards_type)
        return None if any(kind.card_faults(cards)) else cards


@cache
def thinnest_set(kind):
    """The stand-in, with its numbers lowered in turn for as long as it passes the check."""
    data = stand_in_data(kind)
    numbers = [(holder, key) for holder, key in slots(data) if type(holder[key]) is int]
    for holder, key in numbers * 20:
        if holder[key] > 1:
            holder[key] -= 1
            holder[key] += not playable(kind, data)
    return playable(kind, data)


@cache
def playable_mutants(kind):
    """Card sets that pass the check: the thinnest, and walks of tweaks away from the stand-in."""
    rng, mutants = Random(kind.id), [thinnest_set(kind)]
    for _ in range(3):
        data = stand_in_data(kind)
        for _ in range(4):
            for _ in range(15):
                tweak(changed := deepcopy(data), rng)
                data = changed if playable(kind, changed) else data
            mutants.append(playable(kind, data))
    return mutants


def as_toml(data):
    return "\n".join(_pairs(data)).encode()


def _pairs(table):
    return [f"{json.dumps(key)} = {_value(value)}" for key, value in table.items()]


def _value(value):
    if isinstance(value, dict):
        return f"{{{', '.join(_pairs(value))}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False)
