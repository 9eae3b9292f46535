"""A tournament on the real service, which is killed between two rounds and during one."""

import random

from tests.rig.api import Api
from tests.rig.commands import run
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk


class Evening:
    def __init__(self, serve):
        self.serve, self.api, self.luck = serve, Api(serve.url), random.Random(1)
        clock = {"seconds_per_prompt": 2}
        self.desk = Desk(self.api, rounds=3, top_cut=4, manual_rounds=True, clock=clock)
        self.people = {}

    def enter(self, name):
        player = self.api.sign_up(name)
        (entrant,) = self.desk.enter(player)
        self.people[entrant] = player
        return entrant

    def move(self):
        """Everyone answers the prompts that wait for them. Returns the tournament."""
        shown = self.desk.look()
        for table in shown["rounds"][-1]["tables"] if shown["rounds"] else ():
            for player in filter(None, map(self.people.get, table["entrants"])):
                if prompt := player.look(table)["prompt"]:
                    answer = {"prompt": prompt["id"], "action": self.luck.choice(prompt["actions"])}
                    # On a busy machine the short clock may get there first.
                    reply = player.send("POST", f"/v1/tables/{table['id']}/actions", answer)
                    assert reply.status_code in (200, 409), reply.text
        return shown

    def play_round(self, number):
        def is_over():
            while (shown := self.move())["round"] == number and self._someone_is_asked(shown):
                pass
            over = shown["awaits_release"] or shown["status"] == "finished"
            return over and shown["round"] == number

        wait_until(is_over, f"round {number} to end", seconds=120)

    def power_cut(self):
        self.serve.kill()
        self.serve.start()

    def _someone_is_asked(self, shown):
        games = ((table, self.api.look(table)) for table in shown["rounds"][-1]["tables"])
        return any(
            t["entrants"][s] in self.people for t, game in games for s in game["waiting_for"]
        )


def test_people_bots_a_no_show_a_late_entry_and_a_correction_survive_two_kills(serve, tmp_path):
    evening = Evening(serve)
    desk, api = evening.desk, evening.api
    ana = evening.enter("Ana")
    claimed, no_show = desk.roster("Name;Club\nBen;Sol\nNo-show;Mar")["items"]
    token = desk.post("/claims", {"code": claimed["claim_code"]}, api)["token"]
    evening.people[claimed["id"]] = Api(api.http, token)
    desk.bots(4)
    desk.post("/start")
    evening.play_round(1)

    late = evening.enter("Late")
    before = desk.look()
    evening.power_cut()
    assert desk.look() == before

    desk.post("/rounds", {"number": 2})
    wait_until(lambda: evening.move()["round"] == 2)
    table = desk.table_of(ana)
    wait_until(lambda: evening.move() and api.look(table)["version"] > 8)
    playing = api.look(table)
    evening.power_cut()
    assert playing["status"] == "playing"
    assert api.look(table, at=playing["version"])["receipt"] == playing["receipt"]
    evening.play_round(2)

    ranks = [1 if one == ana else 2 for one in table["entrants"]]
    desk.post(f"/tables/{table['id']}/result", {"ranks": ranks, "reason": "Miscounted"})
    desk.post("/rounds", {"number": 3})
    evening.play_round(3)
    qualified = [row["entrant"] for row in desk.look()["standings"] if row["status"] == "active"]
    desk.post("/rounds", {"number": 4})
    evening.play_round(4)

    shown, rows = desk.look(), desk.standings()
    *swiss, (final,) = (round["tables"] for round in shown["rounds"])
    results = [result for tables in swiss for one in tables for result in one["result"]]
    assert shown["status"] == "finished"
    assert shown["rounds"][0] == before["rounds"][0]
    assert [sorted(len(one["entrants"]) for one in tables) for tables in swiss] == [[3, 4]] * 3
    assert [rows[no_show["id"]][key] for key in ("status", "games", "points")] == ["dropped", 1, 0]
    assert sum(result["entrant"] == late for result in results) == 2
    corrected = next(one for one in swiss[1] if one["corrected"])
    assert [result["rank"] for result in corrected["result"]] == ranks
    for entrant, row in rows.items():
        assert row["points"] == sum(one["points"] for one in results if one["entrant"] == entrant)
    assert sorted(final["entrants"]) == sorted(qualified[:4]) == sorted(list(rows)[:4])
    place = {result["entrant"]: result["rank"] for result in final["result"]}
    assert [place[entrant] for entrant in list(rows)[:4]] == sorted(place.values())
    assert len(api.items("/v1/tables", status="finished")) == 7
    assert api.items("/v1/tables", status="playing") == []

    record = tmp_path / "record.json"
    record.write_bytes(api.send("GET", f"{desk.path}/record").content)
    assert run("verify", record, "--receipt", before["receipt"]).returncode == 0
