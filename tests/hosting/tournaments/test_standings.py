"""Each tie-break parts those that the ones before it left tied, and the row says which did."""

from msgspec.structs import replace

from hosting.tournaments.pairing import PAIRING_VERSION
from hosting.tournaments.plan import Format
from hosting.tournaments.standings import standings_of
from hosting.tournaments.state import Finish, Outcome, Round, RoundTable
from tests.hosting.tournaments.club import Club


def standings(*games, **terms):
    """A game such as "1>2 9:5" is entrant 1's win over 2, by 9 to 5."""
    rounds = []
    for number, game in enumerate(games, 1):
        who, _, scores = game.partition(" ")
        finishes = tuple(map(Finish, (1, 2), map(int, (scores or "0:0").split(":"))))
        entrants = tuple(f"e{one}" for one in who.split(">"))
        table = RoundTable(game, entrants, (), Outcome(game, "", finishes))
        rounds.append(Round(number, Format.SWISS, (table,), (), PAIRING_VERSION))
    entered = max(int(one[1:]) for round in rounds for one in round.entrants)
    state = replace(Club(entered, size=(2, 2, 2), **terms).state, rounds=tuple(rounds))
    return standings_of(state)


def order(*games, **terms):
    return [f"{row.entrant[1:]} {row.decided_by}" for row in standings(*games, **terms)]


def test_points_come_first():
    assert order("3>1", "3>2", "1>2") == ["3 points", "1 points", "2 points"]


def test_stronger_opponents_part_a_tie():
    games = ("1>3", "2>4 50:0", "3>4", "3>4")
    assert order(*games) == ["3 points", "1 opponents", "2 opponents", "4 points"]
    assert [row.opponents for row in standings(*games)] == [0.143, 0.667, 0, 0.714]


def test_then_the_average_game_score():
    assert order("1>3 5:1", "2>4 9:0") == [f"{one} game_score" for one in "2134"]


def test_then_head_to_head_among_those_still_tied():
    games = ("2>1", "1>3", "4>2", "4>3")
    rows = ["4 points", "2 head_to_head", "1 head_to_head", "3 points"]
    assert order(*games, tie_breaks=("game_score", "head_to_head")) == rows


def test_a_circle_of_wins_is_left_to_the_seeded_draw():
    drawn = [order("1>2", "2>3", "3>1", seed=seed) for seed in "aabcde"]
    assert all(row.endswith("draw") for rows in drawn for row in rows)
    assert drawn[0] == drawn[1]
    assert len(set(map(tuple, drawn))) > 1


def test_the_host_chooses_the_order_of_the_tie_breaks():
    games = ("1>3", "2>4 50:0", "3>4", "3>4")
    assert order(*games, tie_breaks=("game_score",))[1:3] == ["2 game_score", "1 game_score"]


def test_a_bye_pays_what_the_host_chose():
    club = Club(5, bye_points=2).start()
    row = club.standings()[club.round.byes[0]]
    assert (row.points, row.byes, row.games) == (2, 1, 0)


def test_a_late_entry_does_not_change_the_draw_among_the_others():
    club = Club(8)
    before = list(club.standings())
    club.enter()
    assert [one for one in club.standings() if one != "e9"] == before
