"""Results in person are reported, confirmed, disputed and overruled."""

import pytest

from hosting.tournaments import commands, refusals
from hosting.tournaments.plan import Play
from hosting.tournaments.reports import MAX_REPORTS
from tests.hosting.tournaments.club import HOST, Club


class Night(Club):
    """One table of four, in the first of two rounds."""

    def __init__(self):
        super().__init__(4, rounds=2, play=Play.IN_PERSON, manual_rounds=True)
        self.start()

    @property
    def table(self):
        return self.state.rounds[0].tables[0]

    def say(self, seat, *scores, ranks=None):
        by = seat if isinstance(seat, str) else self.table.places[seat].player
        return self.do(commands.ReportResult(self.table.id, scores, ranks), by)

    def won(self):
        return [self.points()[one] for one in self.table.entrants]


def test_a_report_counts_when_another_at_the_table_gives_the_same():
    night = Night()
    assert night.say(0, 9, 7, 7, 1)
    assert not night.say(0, 9, 7, 7, 1)
    assert night.won() == [0, 0, 0, 0]
    night.say(3, 9, 7, 7, 1)
    assert night.won() == [3, 1.5, 1.5, 0]


def test_a_dispute_holds_the_result_until_the_table_agrees():
    night = Night()
    night.say(0, 9, 7, 5, 1)
    night.say(1, 7, 9, 5, 1)
    night.say(2, 9, 7, 5, 1)
    assert night.table.disputed and night.state.in_play
    night.say(1, 9, 7, 5, 1)
    assert (night.table.disputed, night.won()) == (False, [3, 2, 1, 0])


def test_a_confirmed_result_can_be_disputed_but_changed_only_by_an_official():
    night = Night()
    for scores in (9, 7, 5, 1), (1, 5, 7, 9):
        night.say(0, *scores)
        night.say(1, *scores)
    assert (night.table.disputed, night.won()) == (True, [3, 2, 1, 0])
    night.say(HOST, 9, 7, 5, 1)
    assert not night.table.disputed


def test_an_official_has_the_last_word_which_is_a_ruling_only_if_it_overrules():
    night = Night()
    night.say(HOST, 5, 5, 3, 1, ranks=(2, 1, 3, 4))
    assert (night.won(), night.state.rulings) == ([2, 3, 1, 0], ())
    with pytest.raises(refusals.ResultSettled):
        night.say(0, 9, 5, 3, 1)

    night = Night()
    night.say(0, 9, 7, 5, 1)
    night.say(HOST, 1, 5, 7, 9)
    assert (night.won(), len(night.state.rulings)) == ([0, 1, 2, 3], 1)


def test_a_seat_that_has_forfeited_scores_nothing_and_has_no_say():
    night = Night()
    night.do(commands.Forfeit(night.table.id, night.table.entrants[0], "never came"))
    for stranger in 0, "someone":
        with pytest.raises(refusals.NotAtTable):
            night.say(stranger, 9, 7, 5, 1)
    night.say(1, 99, 7, 5, 1)
    night.say(2, 7, 5, 1)
    assert night.won() == [0, 3, 2, 1]


def test_the_last_who_has_not_forfeited_wins_without_a_report():
    night = Night()
    for entrant in night.table.entrants[1:]:
        night.do(commands.Forfeit(night.table.id, entrant, "never came"))
    assert night.won() == [3, 0, 0, 0]


def test_a_correction_lifts_the_forfeit_of_one_who_came_after_all():
    night = Night()
    night.do(commands.Forfeit(night.table.id, night.table.entrants[0], "never came"))
    night.do(commands.CorrectResult(night.table.id, "came late", (1, 2, 3, 4), (9, 7, 5, 1)))
    assert night.won() == [3, 2, 1, 0]


def test_a_report_must_fit_its_table_and_its_tournament():
    night = Night()
    with pytest.raises(refusals.InvalidResult, match="give 4 scores"):
        night.say(0, 9, 7)
    for score in range(MAX_REPORTS):
        night.say(0, score, 0, 0, 0)
    with pytest.raises(refusals.TournamentLimit):
        night.say(0, 0, 0, 0, 1)
    assert night.say(HOST, 0, 0, 0, 1)
    online = Club(4).start()
    with pytest.raises(refusals.WrongPlay):
        online.do(commands.ReportResult(online.round.tables[0].id, (4, 3, 2, 1)))
