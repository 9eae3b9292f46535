"""A tournament on the real service, which is killed between two rounds and during one."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rig.api import Api
from tests.rig.commands import run
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk


class Evening:
    def __init__(self, serve):
        self.serve, self.api = serve, Api(serve.url)
        clock = {"seconds_per_prompt": 2}
        # This seed seats the no-show among bots, where the stand-in waits for nobody.
        self.desk = Desk(self.api, seed="0", rounds=2, manual_rounds=True, clock=clock)
        self.people = {}

    def enter(self, name):
        player = self.api.sign_up(name)
        (entrant,) = self.desk.enter(player)
        self.people[entrant] = player
        return entrant

    def play(self, number, until_version=10**6):
        """Release a round. Each person plays their table to its end, or up to a version."""
        self.desk.post("/rounds", {"number": number})
        wait_until(lambda: self.desk.look()["round"] == number, "the round to open")
        with ThreadPoolExecutor(len(self.people)) as pool:
            list(pool.map(lambda entrant: self._play_as(entrant, until_version), self.people))

    def finish(self, number):
        self.play(number)
        wait_until(lambda: all(t["result"] for t in self.desk.look()["rounds"][-1]["tables"]))

    def power_cut(self):
        self.serve.kill()
        self.serve.start()

    def _play_as(self, entrant, until_version):
        player, luck = self.people[entrant], random.Random(entrant)
        table = player.look(self.desk.table_of(entrant))
        while table["status"] == "playing" and table["version"] < until_version:
            if prompt := table["prompt"]:
                answer = {"prompt": prompt["id"], "action": luck.choice(prompt["actions"])}
                reply = player.send("POST", f"/v1/tables/{table['id']}/actions", answer)
                # On a busy machine the short clock may get there first.
                assert reply.status_code in (200, 409), reply.text
            table = player.look(table, after=table["version"], wait=30)


@pytest.mark.timeout(600)
@pytest.mark.long
def test_people_bots_a_no_show_a_late_entry_and_a_correction_survive_two_kills(serve, tmp_path):
    evening = Evening(serve)
    desk, api = evening.desk, evening.api
    ana = evening.enter("Ana")
    claimed, no_show = desk.roster("Name;Club\nBen;Sol\nNo-show;Mar")["items"]
    token = desk.post("/claims", {"code": claimed["claim_code"]}, api)["token"]
    evening.people[claimed["id"]] = Api(api.http, token)
    desk.bots(4, "greedy")
    desk.post("/start")
    evening.finish(1)

    late = evening.enter("Late")
    before = desk.look()
    evening.power_cut()
    assert desk.look() == before

    evening.play(2, until_version=12)
    playing = api.look(desk.table_of(ana))
    evening.power_cut()
    assert playing["status"] == "playing"
    assert api.look(playing, at=playing["version"])["receipt"] == playing["receipt"]

    miscounted = next(one for one in before["rounds"][0]["tables"] if ana in one["entrants"])
    ranks = [1 if one == ana else 2 for one in miscounted["entrants"]]
    desk.post(f"/tables/{miscounted['id']}/result", {"ranks": ranks, "reason": "Miscounted"})
    evening.finish(2)
    wait_until(lambda: desk.look()["status"] == "finished")

    first, second = (round["tables"] for round in desk.look()["rounds"])
    results, rows = [result for one in first + second for result in one["result"]], desk.standings()
    assert [one["entrants"] for one in first] == [
        t["entrants"] for t in before["rounds"][0]["tables"]
    ]
    assert sorted(len(one["entrants"]) for one in second) == [3, 4]
    assert [rows[no_show["id"]][key] for key in ("status", "games", "points")] == ["dropped", 1, 0]
    assert rows[late]["games"] == 1
    assert next(one["points"] for one in results if one["entrant"] == ana) == 3
    for entrant, row in rows.items():
        assert row["points"] == sum(one["points"] for one in results if one["entrant"] == entrant)
    points = [row["points"] for row in rows.values()]
    assert points == sorted(points, reverse=True)
    assert len(api.items("/v1/tables", status="finished")) == 4
    assert api.items("/v1/tables", status="playing") == []

    record = tmp_path / "record.json"
    record.write_bytes(api.send("GET", f"{desk.path}/record").content)
    assert run("verify", record, "--receipt", before["receipt"]).returncode == 0
