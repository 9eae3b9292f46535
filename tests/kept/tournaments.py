"""Small tournaments that between them use every format, command and event."""

from random import Random

from events.times import SECOND, rfc3339
from hosting.tables.commands import Reveal
from hosting.tables.dealing import pledge_of
from hosting.tournaments import commands
from hosting.tournaments.plan import Play
from tests.hosting.tournaments.chronicle import Chronicle
from tests.hosting.tournaments.club import HOST

PAIRS = (2, 2, 2)


def play_round(club, by=HOST):
    """Each game is stopped and given a result by lot, with some ties."""
    luck = Random(len(club.state.rounds))
    for table in club.state.in_play:
        club.stop(table)
        scores = tuple(luck.randrange(5) for _ in table.entrants)
        ranks = tuple(1 + sum(other > score for other in scores) for score in scores)
        club.do(commands.CorrectResult(table.id, "by lot", ranks, scores), by)
    return club


def play_out(club):
    while club.state.status == "playing":
        play_round(club).move_on()
    return club


def with_every_ruling():
    terms = {"check_in": True, "invite_only": True, "manual_rounds": True}
    club = Chronicle(rounds=4, points=(5, 3, 2, 1), bye_points=2, **terms)
    club.do(commands.EnterRoster(("p1", "p2", "p3", "p4")))
    club.do(commands.EnterBot("p5", "greedy"))
    club.do(commands.Claim("e1", "token"), "p1")
    club.do(commands.Claim("e2"), "someone")
    club.do(commands.SetJudge("judge", True))
    for number in range(1, 5):
        club.do(commands.Attend(f"e{number}"), "judge")
    club.start()
    for number in (6, 7):
        club.do(commands.Enter(invited=True), f"p{number}")
        club.do(commands.Attend(f"e{number}"), f"p{number}")
    play_round(club, "judge").do(commands.Drop("e3"), "p3")
    club.do(commands.GivePenalty("first", "e1", 2, "late"), "judge")
    club.do(commands.GivePenalty("second", "e2", 1, "late"), "judge")
    club.do(commands.ReleaseRound(2))
    club.move_on().stop(club.round.tables[0], void=True)
    play_round(club).do(commands.Attend("e3"), "p3")
    club.do(commands.Disqualify("e4", "peeking"))
    club.do(commands.Disqualify("e6", "peeking"))
    club.do(commands.Reinstate("e4", "it was e6"))
    club.do(commands.ReleaseRound(3))
    play_round(club.move_on()).do(commands.Stop("closing time"))
    club.do(commands.RevokePenalty("first", "the bus was late"))
    return club


def round_robin_with_a_drop():
    club = play_round(Chronicle(5, format="round_robin", size=PAIRS).start())
    club.do(commands.Drop("e2"))
    return play_out(club.move_on())


def handed_over():
    club = play_round(Chronicle(4, rounds=2, manual_rounds=True).start())
    club.do(commands.HandOver("heir"))
    club.do(commands.SetJudge(HOST, True), "heir")
    club.do(commands.ReleaseRound(2), "heir")
    return play_round(club.move_on(), "heir").move_on()


def pledged():
    """One entrant pledges for the first table, and for the second beside the reveal."""
    club = Chronicle(2, size=PAIRS, rounds=2)
    club.do(commands.Pledge(pledge_of("first")), "p1")
    club.start()
    for reveal in Reveal("first", pledge_of("second")), Reveal("second"):
        club.stop(club.round.tables[0], reveals=[(reveal, "p1")])
        club.move_on()
    return club


def with_a_host_in_charge():
    club = Chronicle(5, rounds=1, check_in=True, starts_at=rfc3339(SECOND), round_seconds=60)
    club.now = SECOND
    club.do(commands.StartOnTime(has_room=True), None)
    club.do(commands.EnterRoster(("row", "twin")))
    club.do(commands.InvitePlayer("guest"))
    club.do(commands.Enter(), "guest")
    club.do(commands.Rename("e6"))
    club.do(commands.Merge("e7", "e1", "one person"))
    club.do(commands.IssueClaimCode("e6", "new row", "lost slip"))
    club.do(commands.CheckInAll(tuple(club.state.entrants)))
    club.do(commands.KeepApart(("e1", "e2"), True, "siblings"))
    club.start().do(commands.WithdrawRound(1, "wrong tables"))
    for table in club.state.in_play:
        club.stop(table, void=True, ruled=False)
    club.do(commands.SwapSeats(1, ("e3", "e4"), ""))
    first, second = club.start().round.tables
    club.do(commands.Forfeit(first.id, first.entrants[0], "never came"))
    club.stop(second, void=True)
    club.do(commands.ReplayTable(second.id, "misdeal"))
    club.do(commands.PauseTimer(True))
    club.do(commands.ExtendTimer(30))
    club.do(commands.PauseTimer(False))
    club.now += 90 * SECOND
    club.do(commands.CallTime(club.now), None)
    play_out(club).do(commands.GivePenalty("half", "e1", 0, "late", hundredths=50))
    club.do(commands.Reopen("there is time"))
    club.do(commands.ChangeSettings({"rounds": 2, "round_seconds": None}, ""))
    club.do(commands.CallOff("there is not"))
    return club


def in_person():
    club = Chronicle(7, rounds=1, play=Play.IN_PERSON).start()
    four, three = sorted(club.round.tables, key=lambda table: -len(table.entrants))
    club.do(commands.Drop(four.entrants[3], forfeit=True))
    for table, told in (four, [(9, 5, 1), (9, 5, 1)]), (three, [(9, 5, 1), (5, 9, 1)]):
        for place, scores in zip(table.places, told, strict=False):
            club.do(commands.ReportResult(table.id, scores), place.player)
    club.do(commands.ReportResult(three.id, (9, 9, 1), (1, 2, 3), "counted again"))
    return club.move_on()


def round_robin_in_threes():
    """A perfect schedule, which one leaves too early for their game to count."""
    club = play_round(Chronicle(9, format="round_robin", size=(2, 3, 3)).start())
    club.do(commands.Drop("e2"))
    return play_out(club.move_on())


TOURNAMENTS = {
    "round-robin-perfect": round_robin_in_threes,
    "cut-with-byes": lambda: play_out(Chronicle(6, size=PAIRS, rounds=4, top_cut=6).start()),
    "host-in-charge": with_a_host_in_charge,
    "in-person": in_person,
    "pledged": pledged,
    "rulings": with_every_ruling,
    "swiss-pairs": lambda: play_out(Chronicle(7, size=PAIRS, top_cut=3).start()),
    "swiss-tables": lambda: play_out(Chronicle(11, top_cut=6).start()),
    "round-robin-pairs": round_robin_with_a_drop,
    "round-robin-tables": lambda: play_out(Chronicle(7, format="round_robin").start()),
    "handed-over": handed_over,
    "knockout": lambda: play_out(Chronicle(10, format="knockout", advance=2).start()),
}
