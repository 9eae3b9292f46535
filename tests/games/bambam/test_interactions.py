"""What the review counts between two seats."""

from games.bambam.actions import Pass, Serve, UseItem
from games.shapes import Interaction
from tests.games.bambam.kitchen import bambam

WEAK, STRONG = "M1 P2 C3", "M5 P5 C1"


def by(game, action):
    before, told = game.state.copy(), len(game.events)
    game.act(game.asked[0], action)
    return list(game.game.interactions(before, game.events[told:]))


def test_a_pass_declines_a_challenge_only_if_the_seat_could_cook():
    game = bambam([WEAK, STRONG, "U1"]).cook(0, "MPC")
    assert by(game, Pass()) == [Interaction("challenge_declined", 1, 0)]
    assert by(game, Pass()) == []


def test_a_challenge_is_to_the_initiator():
    game = bambam([WEAK, STRONG]).cook(0, "MPC")
    assert by(game, Serve(("C1", "M5", "P5"))) == [Interaction("challenge", 1, 0)]


def test_a_cloche_is_used_or_held_back():
    def window(item):
        return bambam([WEAK, ""], items=["", item]).cook(0, "MPC").passes(1)

    assert by(window("cloche"), UseItem("cloche", 0)) == [Interaction("cloche", 1, 0)]
    assert by(window("cloche"), Pass()) == [Interaction("cloche_declined", 1, 0)]
    assert by(window("spatula"), Pass()) == []


def test_a_theft_is_blocked_or_allowed_only_with_a_cctv():
    def robbed(item):
        game = bambam(["", WEAK], items=["tongs", item])
        assert by(game, UseItem("tongs", 1)) == [Interaction("theft", 0, 1)]
        return game

    assert by(robbed("cctv"), UseItem("cctv")) == [Interaction("theft_blocked", 1, 0)]
    assert by(robbed("cctv"), Pass()) == [Interaction("theft_allowed", 1, 0)]
    assert by(robbed("spatula"), Pass()) == []
