"""Pledges in a tournament: one for each table, with nobody pressing a button."""

import pytest

from hosting.tables.dealing import pledge_of
from hosting.tournaments.pledges import MAX_PLEDGES_A_ROUND
from tests.hosting.records.tampering import examined
from tests.service.api.tournaments.desk import Desk

PAIRS = {"min": 2, "preferred": 2, "max": 2}


class Evening(Desk):
    """Ana pledges "a1" as she enters, and Bo "b1" as he checks in."""

    def __init__(self, local):
        super().__init__(local.api, table_size=PAIRS, check_in=True, rounds=3)
        self.local, (self.ana, self.bo) = local, local.players("Ana", "Bo")
        self.post("/entrants", {"pledge": pledge_of("a1")}, self.ana, key="entering, once")
        self.post("/entrants/me/check-in", by=self.ana)
        self.enter(self.bo)
        self.post("/entrants/me/check-in", {"pledge": pledge_of("b1")}, self.bo)
        self.post("/start")
        local.work()

    @property
    def path_of_table(self):
        return f"/v1/tables/{self.table_of('e1')['id']}"

    def pledges(self):
        views = (player.get(self.path_of_table) for player in (self.ana, self.bo))
        return [view["deal"]["pledges"][view["you"]] for view in views]

    def reveal(self, player, entropy, next=None):
        body = {"entropy": entropy} | ({"next_pledge": pledge_of(next)} if next else {})
        return player.post(f"{self.path_of_table}/entropy", body)

    def end_round(self):
        self.bo.post(f"{self.path_of_table}/resign")
        self.local.work()


@pytest.fixture
def evening(local):
    return Evening(local)


def test_each_table_has_a_new_pledge_and_the_record_shows_who_was_protected(local, evening):
    ana, bo = evening.ana, evening.bo
    assert evening.pledges() == [pledge_of("a1"), pledge_of("b1")]
    evening.reveal(ana, "a1", next="a2")
    assert evening.reveal(bo, "b1", next="b2")["protected_seats"] == [0, 1]
    evening.end_round()

    assert evening.pledges() == [pledge_of("a2"), pledge_of("b2")]
    evening.reveal(ana, "a2", next="a3")
    local.skip(30)
    evening.end_round()

    # The operator may have seen Bo's reveal and dropped it, so his pledge is spent.
    assert evening.pledges() == [pledge_of("a3"), None]
    evening.reveal(ana, "a3")
    evening.end_round()

    finding = examined(ana.get(f"{evening.path}/record"))
    assert [sorted(seat.protection for seat in deal.seats) for deal in finding.deals] == [
        ["protected", "protected"],
        ["protected", "reveal_missing"],
        ["no_pledge", "protected"],
    ]


def test_a_spent_pledge_never_comes_back(evening):
    ana, bo, spent = evening.ana, evening.bo, {"pledge": pledge_of("a1")}
    assert evening.refusal("/pledge", spent, ana) == (422, "pledge_reused")
    assert evening.post("/entrants", spent, ana, key="entering, once")["pledge"] is None
    evening.reveal(ana, "a1", next="a2")
    evening.reveal(bo, "b1", next="b2")
    evening.post("/pledge", {"pledge": pledge_of("b2, from another device")}, bo)
    evening.end_round()
    assert evening.pledges() == [pledge_of("a2"), pledge_of("b2, from another device")]

    evening.reveal(ana, "a2", next="a1")
    evening.end_round()
    assert evening.pledges() == [None, None]


def test_nobody_pledges_for_another(evening):
    pledge = {"pledge": pledge_of("the host's")}
    assert evening.refusal("/entrants/e1/check-in", pledge) == (403, "not_entrant")
    assert evening.refusal("/entrants", pledge | {"bot": "random"}) == (422, "invalid_request")


def test_an_entrant_cannot_fill_the_log_with_pledges(evening):
    for number in range(MAX_PLEDGES_A_ROUND):
        evening.post("/pledge", {"pledge": pledge_of(str(number))}, evening.ana)
    one_more = {"pledge": pledge_of("one more")}
    assert evening.refusal("/pledge", one_more, evening.ana) == (409, "tournament_limit")


@pytest.mark.parametrize(("ruling", "status"), [("void", "abandoned"), ("end", "finished")])
def test_a_ruling_reaches_a_table_that_waits_for_reveals(local, evening, ruling, status):
    table = evening.table_of("e1")
    evening.post(f"/tables/{table['id']}/{ruling}", {"reason": "Wrong room"})
    local.work()
    local.skip(30)
    assert evening.ana.look(table)["status"] == status
    assert len(evening.look()["rounds"]) == 2
