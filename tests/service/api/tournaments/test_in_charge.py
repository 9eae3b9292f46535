"""The host's way out of each mishap, through the routes and the workers, and in the record."""

import io
import json

import pytest

from events.times import SECOND, millis, now, rfc3339
from hosting.records.verdicts import examine
from hosting.tournaments.permissions import _claim_secret
from maintenance.audit.streams import Audit
from service.cli.verify_lines import lines_about

WHY = {"reason": "Never came"}
PAIRS = {"min": 2, "preferred": 2, "max": 2}


class Event:
    """A tournament that has started, with people in every seat and no clock."""

    def __init__(self, local, desk, entrants):
        self.local, self.desk = local, desk
        people = local.players(*"ABCDEFGH"[:entrants])
        self.people = dict(zip(desk.enter(*people), people, strict=True))
        self.do("/start")

    def do(self, path, body=None):
        self.desk.post(path, body)
        self.local.work()

    @property
    def table(self):
        return self.desk.look()["rounds"][-1]["tables"][0]

    def seat(self, number):
        return self.people[self.table["entrants"][number]]

    def move(self, seat):
        self.seat(seat).act(self.seat(seat).look(self.table))

    def verified(self):
        assert list(Audit(self.local.stores).faults()) == []
        record = json.dumps(self.desk.host.get(f"{self.desk.path}/record"))
        finding = examine(io.BytesIO(record.encode()))
        assert finding.verdict == "sound", finding.reason
        return "\n".join(lines_about("record", finding))


@pytest.fixture
def make_event(local, make_desk):
    return lambda entrants=3, **terms: Event(
        local, make_desk(**{"rounds": 1, "clock": None} | terms), entrants
    )


def notices(local, player, type):
    player.items("/v1/me/tournaments")
    told = (json.loads(data) for _, data in local.stores.inbox.after(player.id, "0-0"))
    return [notice for notice in told if notice["type"] == type]


@pytest.mark.parametrize("way", ["forfeit", "drop", "disqualify"])
def test_one_who_is_taken_out_is_told_and_the_others_play_on(local, make_event, way):
    event = make_event(points=[5, 3, 1])
    table, (gone, *others) = event.table, map(event.seat, range(3))
    entrant = table["entrants"][0]
    if way == "forfeit":
        event.do(f"/tables/{table['id']}/forfeit", WHY | {"entrant": entrant})
    else:
        event.do(f"/entrants/{entrant}/{way}", WHY if way == "disqualify" else None)
    assert [notice["table"] for notice in notices(local, gone, "ruled_out")] == [table["id"]]
    assert gone.look(table)["prompt"] is None and event.table["forfeits"] == [entrant]
    local.play_out(table, *others)
    assert event.table["result"][0] | {"entrant": None} == {
        "entrant": None, "rank": 3, "score": 0, "points": 0, "absent": True,
    }  # fmt: skip
    assert "the host's ruling: entrant forfeited" in event.verified()


def test_one_who_drops_themself_or_may_finish_keeps_the_seat(make_event):
    event = make_event()
    event.desk.post("/entrants/me/drop", by=event.seat(0))
    event.do(f"/entrants/{event.table['entrants'][1]}/drop", {"finish_game": True})
    assert event.table["forfeits"] == []


def test_ending_a_table_rewards_nobody_who_made_no_move(make_event):
    event = make_event(2, table_size=PAIRS, points=[2, 1])
    event.move(0)
    event.do(f"/tables/{event.table['id']}/end", WHY)
    assert [(one["rank"], one["points"]) for one in event.table["result"]] == [(1, 2), (2, 0)]
    assert {one["status"] for one in event.desk.entrants()} == {"active"}
    event.verified()


def test_a_final_that_nobody_played_waits_and_is_replayed(local, make_event):
    event = make_event(2, table_size=PAIRS, format="knockout")
    event.do(f"/tables/{event.table['id']}/end", WHY)
    assert event.desk.look()["awaits"] == "result"
    event.do(f"/tables/{event.table['id']}/replay", WHY)
    assert notices(local, event.seat(0), "round_started")[-1]["table"] == event.table["id"]
    event.seat(0).post(f"/v1/tables/{event.table['id']}/resign")
    local.work()
    assert event.desk.look()["standings"][0]["player"] == event.seat(1).id
    event.verified()


def test_a_round_is_paired_again_with_a_swap_until_someone_moves(local, make_event):
    event = make_event(4, table_size=PAIRS)
    first, desk = event.table, event.desk
    event.do("/withdraw", WHY | {"number": 1})
    assert local.api.look(first)["status"] == "abandoned"
    (a, b), (c, d) = (one["entrants"] for one in desk.host.get(f"{desk.path}/preview")["tables"])
    event.do("/swaps", {"number": 1, "entrants": [b, c]})
    previewed = [one["entrants"] for one in desk.host.get(f"{desk.path}/preview")["tables"]]
    event.do("/rounds", {"number": 1})
    paired = [table["entrants"] for table in desk.look()["rounds"][0]["tables"]]
    assert paired == previewed == [[a, c], [b, d]]
    event.move(0)
    assert desk.refusal("/withdraw", WHY | {"number": 1}) == (409, "round_begun")
    event.do("/call-off", WHY)
    assert desk.host.items("/v1/tournaments")[0]["called_off"]
    said = event.verified()
    assert "host's ruling: round withdrawn" in said and "host's ruling: seats swapped" in said


def test_at_the_limit_games_are_scored_but_not_for_a_pause_or_an_outage(local, make_event):
    event = make_event(2, table_size=PAIRS, round_seconds=600)
    event.move(0)
    local.skip(500)
    event.do("/timer/pause")
    local.skip(3600)
    assert event.desk.look()["timer"]["paused_seconds"] == pytest.approx(100, abs=20)
    event.do("/timer/resume")
    event.do("/timer/extend", {"seconds": 200})
    local.skip(1000, down=True)
    left = millis(event.desk.look()["timer"]["ends_at"]) - now()
    assert left == pytest.approx(300 * SECOND, abs=30 * SECOND)
    local.skip(301)
    assert [one["rank"] for one in event.table["result"]] == [1, 2]
    assert event.desk.look()["timer"] is None
    event.verified()


def test_a_night_in_person_deals_nothing_and_its_record_says_so(local, make_event):
    event = make_event(play="in_person", round_seconds=60)
    report, scores = f"/tables/{event.table['id']}/report", {"scores": [9, 5, 7]}
    event.desk.post(report, scores, by=event.seat(0))
    local.skip(600)
    assert event.table["reports"][0]["ranks"] == [1, 3, 2]
    event.desk.post(report, scores, by=event.seat(1))
    local.work()
    assert [one["points"] for one in event.table["result"]] == [3, 0, 1.5]
    assert local.api.items("/v1/tables") == local.api.items("/v1/scoreboards/tapas") == []
    assert "reported, and not replayed" in event.verified()


def test_it_starts_by_itself_at_a_time_in_any_zone(local, make_desk):
    desk = make_desk(starts_at="2999-01-01T20:00:00+01:00", description=" Bring\r\n\nsnacks ")
    assert desk.look()["starts_at"] == "2999-01-01T19:00:00.000Z"
    assert desk.look()["description"] == "Bring\n\nsnacks"
    desk.enter(*local.players("A", "B", "C"))
    desk.change(starts_at=rfc3339(now() + 60 * SECOND))
    local.skip(30)
    assert desk.look()["status"] == "open"
    local.skip(31)
    assert desk.look()["round"] == 1


def test_a_change_leaves_alone_what_it_does_not_name(make_desk):
    desk = make_desk(check_in=True, rated=False, top_cut=4, description="Hi", late_entry=False)
    before, unsteady = desk.look(), {"version": 0, "receipt": ""}
    after = desk.change(rounds=5, description=None)
    assert after | unsteady == before | unsteady | {"planned_rounds": 5, "description": ""}
    after = desk.change(game="bambam", format="round_robin", clock=None)
    wanted = {"game": "bambam", "cap": 32, "planned_rounds": None, "clock": None, "rated": False}
    assert wanted.items() <= after.items()


def test_half_a_point_is_a_penalty(make_event):
    desk = make_event().desk
    assert desk.post("/penalties", WHY | {"entrant": "e1", "points": 0.5})["points"] == 0.5
    assert desk.standings()["e1"]["points"] == -0.5


def test_a_tournament_is_handed_only_to_someone_who_can_sign_in(local, desk):
    desk.roster("name\nNora\n")
    assert desk.refusal("/hand-over", {"player": desk.entrants()[0]["player"]})[0] == 404
    (heir,) = local.players("Heir")
    assert desk.post("/hand-over", {"player": heir.id})["host"] == heir.id


def test_an_invited_player_is_told_and_accepts(local, desk):
    (ana,) = local.players("Ana")
    assert desk.post("/entrants", {"player": ana.id})["invited"]
    assert len(notices(local, ana, "invited_to_tournament")) == 1
    assert desk.post("/entrants", by=ana)["status"] == "active"


def test_someone_on_the_roster_is_pointed_to_their_row(local, desk):
    desk.roster("name\nNora Vidal\n")
    (nora,) = local.players("nora vidal")
    assert desk.refusal("/entrants", by=nora) == (409, "on_roster")
    desk.post("/entrants", {"namesake": True}, by=nora)
    assert desk.post("/entrants/e2/merge", {"into": "e1"})["player"] == nora.id
    assert desk.look()["entrants"] == 1


def test_officials_see_both_names_and_rename_only_the_rosters(local, desk):
    first, second = desk.roster("name\nNorra\nTimo\n")["items"]
    (own,) = local.players("nv88")
    desk.post("/claims", {"code": first["claim_code"]}, by=own)
    renamed = desk.host.ask("PATCH", f"{desk.path}/entrants/e1", {"name": "Nora"})
    assert (renamed["name"], renamed["roster_name"]) == ("nv88", "Nora")
    assert own.items(f"{desk.path}/entrants")[0]["roster_name"] is None
    desk.post("/claims", {"code": second["claim_code"]}, by=local.api)
    assert desk.refusal("/entrants/e2", {"name": "X"}, method="PATCH") == (403, "not_your_name")


def test_a_code_forgives_typing_and_a_new_one_voids_it(local, desk):
    rows = desk.roster("name\n" + "".join(f"Person {number}\n" for number in range(10)))["items"]
    code = rows[9]["claim_code"]
    secret = local.stores.players.load(desk.entrants()[9]["player"]).secret
    assert len(code) == len("e10-") + 8
    for typed in [
        code.upper().replace("O", "0").replace("I", "1").replace("-", " "),
        code.replace("e10-", "EIO"),
        f"e10-{_claim_secret(secret)}",
    ]:
        assert desk.post("/claims?dry_run=true", {"code": typed})["entrant"]["id"] == "e10"
    (first,) = local.players("First")
    desk.post("/claims", {"code": code}, by=first)
    fresh = desk.post("/entrants/e10/claim-code", {"reason": "Lost phone"})
    assert desk.look(by=first)["you"] is None and first.items("/v1/me/tournaments") == []
    assert desk.refusal("/claims", {"code": code}, by=local.api) == (403, "bad_claim_code")
    claimed = desk.post("/claims", {"code": fresh["claim_code"]}, by=local.api)
    assert claimed["entrant"]["name"] == "Person 9"
    assert desk.host.items(f"{desk.path}/rulings")[0]["event"]["type"] == "claim_code_issued"
