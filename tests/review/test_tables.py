"""What the review finds in one game."""

from events.decider import plain
from games.tapas.actions import DECLINE, Approach
from hosting.tables import commands
from hosting.tables.setup import SeatSetup
from review.conduct import Absence, Thought
from tests.hosting.records.scribe import ANA, BO, Scribe
from tests.review.games import reviewed


def two(bot=None, **terms):
    places = (SeatSetup(ANA), SeatSetup(bot=bot) if bot else SeatSetup(BO))
    return Scribe(options={"first_seat": 0}, places=places, seconds_per_prompt=30, **terms)


def answer(scribe, action=None, kind=commands.Move, after=1000, **more):
    table = scribe.table
    action = plain(action or table.game.safe_action(table.state))
    by = table.seats[table.ask.seat].player if kind is commands.Move else None
    return scribe.do(kind(table.prompt_id, action, **more), by, after=after)


def test_thinking_runs_from_the_prompt_to_its_answer_whatever_comes_between():
    game = Scribe(options={"first_seat": 0}, places=(SeatSetup(ANA), SeatSetup(BO), SeatSetup("c")))
    answer(game, after=7000).do(commands.Resign(), "c", after=2000)
    ana, bo, _ = reviewed(answer(game, after=500).resign(ANA)).seats
    assert (ana.conduct.thoughts, bo.conduct.thoughts) == ([Thought(2, 7000)], [Thought(4, 2500)])


def test_an_outage_is_not_thinking():
    game = two()
    game.do(commands.ExtendDeadline("1", game.table.deadline, 600_000), after=600_000)
    ana, _ = reviewed(answer(game, after=4000).resign(ANA)).seats
    assert ana.conduct.thoughts == [Thought(3, 4000)]


def test_timeouts_and_a_stand_ins_moves_are_not_the_seats_own():
    game = two()
    for _ in range(3):
        answer(game.time_out())
    offer = answer(game, Approach(1), commands.BotMove).table
    answer(game, offer.game.legal_actions(offer.state)[0], commands.BotMove)
    answer(game, DECLINE).do(commands.Return(), ANA)
    review = reviewed(game.resign(ANA))
    ana = review.seats[0].conduct
    assert (ana.decisions, ana.thoughts, ana.moves_by_service) == (0, [], 5)
    assert ana.timeouts == [2, 4, 6]
    assert ana.absences == [Absence("away", 6, 11, 5000), Absence("resigned", 12, 13, 1000)]
    assert [(one.kind, one.seat) for one in review.interactions] == [("trade_declined", 1)]
    assert all(decision.seat == 1 for decision in review.costly_decisions)


def test_what_a_standing_order_answers_is_neither_a_decision_nor_a_refusal():
    game = two()
    [order] = [one for one in game.table.game.standing_orders if one.action == DECLINE]
    answer(game.do(commands.SetOrders((order.id,)), BO), Approach(1))
    answer(game, game.table.game.legal_actions(game.table.state)[0])
    review = reviewed(answer(game, DECLINE, commands.AutoMove, order=order.id).resign(ANA))
    bo = review.seats[1].conduct
    assert (bo.decisions, bo.thoughts, bo.moves_by_service) == (0, [], 1)
    assert [one.kind for one in review.interactions] == ["trade_offered"]


def test_a_house_bot_decides_unless_it_failed_and_has_no_thinking_time():
    game = two(bot="greedy")
    for fault in False, True:
        answer(answer(game), kind=commands.BotMove, fault=fault)
    bot = reviewed(game.resign(ANA)).seats[1]
    assert (bot.who, bot.conduct.decisions, bot.conduct.thoughts) == ("bot:greedy:1", 1, [])


def test_a_forfeit_is_not_a_resignation():
    review = reviewed(two(tournament="t").do(commands.ForfeitSeats((1,))).play(0))
    assert review.seats[1].conduct.absences == [Absence("forfeited", 2, 3, 1000)]


def test_a_voided_game_says_so_and_has_no_places():
    review = reviewed(answer(two(tournament="t")).do(commands.EndTable(void=True)))
    assert (review.ending, [seat.rank for seat in review.seats]) == ("voided", [None, None])
