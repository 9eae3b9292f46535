"""How positions are judged, and what the search makes of that."""

from random import Random

from bots.roster import choose
from bots.tactics import tactics_for
from games.tapas.actions import Serve
from tests.games.tapas.position import CUSTOMERS, position, tapa


def prospects(game, seat=0):
    return tactics_for(game.game).prospects(game.state, seat)


def test_progress_on_the_table_raises_a_seats_prospects_and_an_opponents_lowers_them():
    spreads = [["", "bread ham"], ["", ""], ["bread", ""], ["bread ham", ""]]
    chances = [prospects(position(tapas=tapas)) for tapas in spreads]
    assert chances == sorted(set(chances))


def test_a_lead_counts_for_more_as_the_customers_run_out():
    early, late = position(), position(waiting=[])
    early.state.served[0] = late.state.served[0] = (10, 11)
    assert 0.5 < prospects(early) < prospects(late) < 1


def test_a_finished_game_is_won_lost_or_shared():
    game = position(seats=3)
    game.state.step, game.state.served = "over", [(3, 4), (5,), (6, 7)]
    assert [prospects(game, seat) for seat in range(3)] == [0.5, 0, 0.5]


def test_the_search_takes_the_customer_whom_the_opponent_is_about_to_serve():
    tapas = ["bread anchovy pepper", "bread ham tomato"]
    game = position(["egg egg egg"], tapas, ["pork", "egg"], waiting=[])
    game.state.served = [tuple(range(4, 13)), (0, 1, *range(13, 20))]
    action = choose("search", game.situation(), Random(0), budget=600)
    assert action == Serve(tapa("bread anchovy pepper"), CUSTOMERS.index("egg"))
