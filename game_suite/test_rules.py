"""What every registered game must do, across its seats and variants."""

from hashlib import sha256
from itertools import chain
from random import Random

import msgspec
import pytest
from msgspec.json import decode, encode

from bots.local_table import LocalTable
from game_suite.hash_seeds import outputs_under_hash_seeds
from game_suite.invariants import check_game, replayed
from game_suite.mutants import thinnest_set
from game_suite.playouts import (
    every_game,
    known_actions,
    label,
    leaves,
    played_out,
    positions,
    random_moves,
    tables,
)
from games.cards.library import stand_in
from games.chance import Chance
from games.codec import read_action, read_event, rules_for
from games.protocol import Play
from games.registry import find_game
from games.rule_ids import COMMON_RULE_IDS
from games.secrecy import Onlooker, redact
from games.shapes import BadSetup, IllegalAction

pytestmark = every_game

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]


def test_games_end_with_no_card_made_or_lost_and_replay_to_the_same_state(kind):
    assert max(check_game(table) for table in tables(kind)) < 300


def test_every_listed_action_is_accepted_and_a_copy_shares_nothing(kind):
    for table, _ in positions(kind, each_game=10):
        game, before = table.game, encode(table.state)
        for action in game.legal_actions(table.state):
            copy = game.copy(table.state)
            assert game.admit(copy, read_action(game, decode(encode(action)))) == action
            play = Play(copy, Chance(b""))
            game.decide(play, action)
            assert play.events, f"{label(table)}: {action} did nothing"
            assert game.asked(copy) is None or game.legal_actions(copy)
        assert encode(table.state) == before, label(table)


def test_other_actions_are_refused_with_a_reason_and_change_nothing(kind):
    refusals, rng = 0, Random(0)
    for table, _ in positions(kind, each_game=10):
        game, before = table.game, encode(table.state)
        listed = game.legal_actions(table.state)
        for action in rng.choices(known_actions(kind), k=60):
            try:
                admitted = game.admit(table.state, action)
            except IllegalAction as refusal:
                assert action not in listed and str(refusal), f"{label(table)}: {action}"
                assert refusal.rule in {*COMMON_RULE_IDS, *kind.rule_ids}, "it is not in rule_ids"
                refusals += 1
            else:
                assert admitted in listed or game.punishes_mistakes(), f"{label(table)}: {action}"
        assert encode(table.state) == before, label(table)
    assert refusals


def test_an_interaction_is_from_the_asked_seat_to_another(kind):
    for table in tables(kind, games=3):
        game = table.game
        for action in random_moves(table):
            play = Play(game.copy(table.state), Chance(b""))
            game.decide(play, game.admit(table.state, action))
            for one in game.interactions(table.state, play.events):
                assert one.seat == game.asked(table.state).seat, f"{label(table)}: {one}"
                assert one.other in set(range(game.seats)) - {one.seat}, f"{label(table)}: {one}"


def test_a_game_goes_on_the_same_from_its_log_or_from_its_state_as_json(kind):
    for table, action in positions(kind, each_game=3):
        game = table.game
        states = [
            game.copy(table.state),
            replayed(game, table.events),
            decode(encode(table.state), type=kind.state_type),
        ]
        plays = [Play(state, Chance(b"")) for state in states]
        for play in plays:
            assert play.state == table.state, label(table)
            assert list(game.legal_actions(play.state)) == list(game.legal_actions(table.state))
            game.decide(play, game.admit(play.state, action))
            assert (play.events, play.state) == (plays[0].events, plays[0].state), label(table)


def test_events_survive_json_and_hold_only_what_every_language_hashes_alike(kind):
    for table in tables(kind, len(kind.variants())):
        logged = encode(played_out(table).events)
        assert [read_event(table.game, data) for data in decode(logged)] == table.events
        for leaf in leaves(decode(logged)):
            assert not isinstance(leaf, float)
            assert not isinstance(leaf, int) or abs(leaf) < 2**53


def test_an_event_does_not_change_after_it_is_emitted(kind):
    for table in tables(kind, len(kind.variants())):
        emitted = []
        for _ in random_moves(table):
            emitted += map(encode, table.events[len(emitted) :])
        assert emitted == [encode(event) for event in table.events[: len(emitted)]]


def test_a_view_fits_its_type_and_does_not_follow_later_moves(kind):
    views = []
    for table, _ in positions(kind, each_game=4):
        for viewer in (table.game.asked(table.state).seat, *Onlooker):
            view = table.game.view(table.state, viewer)
            views.append((view, encode(view)))
    for view, sent in views:
        assert encode(view) == sent == encode(decode(sent, type=kind.view_type))


def test_a_prompts_actions_each_have_a_text_of_their_own(kind):
    for table, _ in positions(kind, each_game=20):
        seen = table.situation()
        texts = [table.game.describe_action(action, seen.view, NAMES) for action in seen.actions]
        assert all(texts) and len(set(texts)) == len(texts), f"{label(table)}: {texts}"


def test_every_event_has_a_text_for_every_viewer(kind):
    for table in tables(kind, 2 * len(kind.variants())):
        for event in set(played_out(table).events):
            for viewer in (*range(table.game.seats), *Onlooker):
                text = table.game.describe_event(redact(event, viewer), NAMES)
                assert text and "None" not in text, f"{event} reads {text!r} to {viewer}"


def test_safe_actions_alone_bring_a_game_to_its_end(kind):
    for table in tables(kind, len(kind.variants())):
        while table.game.asked(table.state):
            assert table.moves < 5_000, f"{label(table)} does not end"
            table.play(table.game.safe_action(table.state))


def test_random_games_reach_every_action_event_and_named_card(kind):
    missing = {*kind.action_types, *kind.event_types, *_named_values(kind)}
    # Some rules apply only when the cards run out, which they seldom do with a full set.
    both = zip(tables(kind, 300), tables(kind, 300, thinnest_set(kind)), strict=True)
    for table in chain.from_iterable(both):
        missing -= {type(action) for action in random_moves(table)}
        missing -= set(map(type, table.events))
        # A card that was only shuffled or dealt has not been reached.
        public = [redact(event, Onlooker.SPECTATOR) for event in table.events if not event.minor]
        missing -= set(leaves(msgspec.to_builtins(public)))
        if not missing:
            break
    assert not missing


def _named_values(kind):
    """Every value of an enum or literal in a game's story: characters, items, lucky cards."""
    story = [event_type for event_type in kind.event_types if not event_type.minor]
    _, schemas = msgspec.json.schema_components(story)
    return set(chain.from_iterable(_enums(schemas)))


def _enums(schema):
    if isinstance(schema, dict):
        yield schema.get("enum", ())
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from _enums(part)


def test_the_first_seat_is_chosen_or_else_drawn(kind):
    def opener(options, number):
        game = rules_for(kind, kind.max_seats, options, stand_in(kind))
        return game.asked(LocalTable(game, bytes([number])).state).seat

    seats = set(range(kind.max_seats))
    assert {opener({}, number) for number in range(100)} == seats
    assert {opener({"first_seat": seat}, 0) for seat in seats} == seats
    assert len({opener({"first_seat": 1}, number) for number in range(20)}) == 1


def test_seats_that_do_not_exist_are_refused(kind):
    for seats in (kind.min_seats - 1, kind.max_seats + 1):
        with pytest.raises(BadSetup, match=f"takes {kind.min_seats} to {kind.max_seats} seats"):
            rules_for(kind, seats, {}, stand_in(kind))
    with pytest.raises(BadSetup, match="first_seat must be a seat from 0 to"):
        rules_for(kind, kind.min_seats, {"first_seat": kind.min_seats}, stand_in(kind))


def fingerprint(game_id):
    """A hash of every prompt, view and event of a game of each variant."""
    kind, digest = find_game(game_id), sha256()
    for table in tables(kind, len(kind.variants())):
        for _ in random_moves(table, mistakes=False):
            seen = table.situation()
            digest.update(encode([seen.actions, seen.view]))
        digest.update(encode([table.events, table.game.scores(table.state)]))
    return digest.hexdigest()


def test_a_game_does_not_depend_on_pythons_hash_seed(kind):
    script = f"from game_suite.test_rules import *; print(fingerprint({kind.id!r}))"
    assert outputs_under_hash_seeds(script) == {fingerprint(kind.id)}
