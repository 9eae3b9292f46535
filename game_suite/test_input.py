"""Whatever arrives as a card set, an action or options is read, or refused with a reason."""

from random import Random

import msgspec
from msgspec.json import decode, encode

from bots.local_table import LocalTable
from game_suite.invariants import check_game
from game_suite.mutants import as_toml, damage, playable_mutants, stand_in_data
from game_suite.playouts import every_game, label, positions, set_ups
from games.cards.files import FaultyCards, read_cards
from games.cards.library import stand_in
from games.codec import read_action, rules_for
from games.shapes import BadSetup, IllegalAction

pytestmark = every_game


def refused(kind, raw):
    """Whether the file is refused. One that is not must deal at every number of seats."""
    try:
        cards = read_cards(raw, "set.toml")
    except FaultyCards as error:
        assert len(str(error).splitlines()) == len(error.faults) > 0
        assert all(fault.cause for fault in error.faults)
        assert all(fault.line is None or fault.line <= len(raw) + 1 for fault in error.faults)
        return True
    assert decode(encode(cards), type=kind.cards_type) == cards
    for seats in (kind.min_seats, kind.max_seats):
        assert LocalTable(rules_for(kind, seats, {}, cards), b"").situation().actions
    return False


def test_a_card_set_with_damaged_values_is_read_or_refused(kind):
    rng, refusals = Random(0), 0
    for _ in range(100):
        data = stand_in_data(kind)
        for _ in range(rng.randint(1, 3)):
            damage(data, rng)
        refusals += refused(kind, as_toml(data))
    assert refusals > 50


def test_a_card_set_with_damaged_bytes_is_read_or_refused(kind):
    rng, refusals = Random(0), 0
    for _ in range(100):
        raw = bytearray(kind.stand_in_cards.read_bytes())
        for _ in range(rng.randint(1, 4)):
            start = rng.randrange(len(raw))
            junk = rng.choices(b"[]{}\"'=.,#\\\n\r\0\xff\x81-9a", k=rng.randint(0, 3))
            raw[start : start + rng.choice([0, 1, 30])] = junk
        refusals += refused(kind, bytes(raw))
    assert refusals > 50


def test_a_card_set_that_passes_the_check_can_be_played_to_its_end(kind):
    rng = Random(0)
    for number, cards in enumerate(playable_mutants(kind)):
        check_game(LocalTable(rng.choice(set_ups(kind, cards)), f"mutant {number}".encode()))


def test_the_stand_in_reads_the_same_in_capitals_from_a_windows_editor(kind):
    text = kind.stand_in_cards.read_text(encoding="utf-8")
    cards = read_cards(text.upper().replace("\n", "\r\n").encode("utf-16"), "set.toml")
    assert encode(cards).decode().lower() == encode(stand_in(kind)).decode().lower()
    assert cards.name == stand_in(kind).name.upper()


def test_a_damaged_action_is_legal_or_refused(kind):
    rng, outcomes = Random(0), set()
    for table, action in positions(kind, each_game=8):
        game, before = table.game, encode(table.state)
        for _ in range(10):
            damage(data := decode(encode(action)), rng)
            try:
                admitted = game.admit(table.state, read_action(game, data))
            except (msgspec.ValidationError, IllegalAction) as refusal:
                assert 0 < len(str(refusal)) < 1000, f"{label(table)}: {data}"
                outcomes.add(type(refusal))
            else:
                legal = admitted in game.legal_actions(table.state)
                assert legal or game.punishes_mistakes(), f"{label(table)}: {data}"
        assert encode(table.state) == before, label(table)
    assert outcomes == {msgspec.ValidationError, IllegalAction}


def test_damaged_options_make_a_game_or_are_refused(kind):
    rng, refusals = Random(0), 0
    for _ in range(200):
        damage(data := decode(encode(kind.options_type())), rng)
        try:
            game = rules_for(kind, kind.max_seats, data, stand_in(kind))
        except BadSetup:
            refusals += 1
        else:
            assert LocalTable(game, b"").situation().actions, data
    assert refusals > 50
