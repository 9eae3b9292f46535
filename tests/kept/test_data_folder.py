"""A data folder that a release wrote opens under today's `serve`, plays on and audits clean."""

import gzip
import json
import tarfile
import time

import pytest

from events.times import SECOND, millis
from hosting.players.decider import ERASED_NAME
from hosting.tables.timing import IDLE_LIMIT
from tests.kept.club_night import ERASED, NAMES, play_on, play_round, players_in
from tests.kept.shelf import RELEASES
from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.waiting import wait_until

LIMITS = {"no clock": IDLE_LIMIT / SECOND, "open": 365 * 86400}
"""After so many seconds these tables are abandoned, whether the service ran or not. The others
have clocks, which get back all the time for which it was down."""


def unpack(release, data_dir):
    """Returns what the release showed of the folder."""
    with tarfile.open(release / "data.tar.xz") as archive:
        archive.extractall(data_dir, filter="data")
    return json.loads(gzip.decompress((release / "facts.json.gz").read_bytes()))


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_kept_data_folder_opens_plays_on_and_audits_clean(release, tmp_path):
    facts = unpack(release, tmp_path)
    with Command("serve", data_dir=tmp_path) as serve:
        api = Api(serve.url)
        people = players_in(facts, api)
        erased = people.pop(ERASED)
        for name, person in people.items():
            assert person.get("/v1/me")["name"] == name
        assert erased.refusal("GET", "/v1/me") == (401, "unauthorized")
        assert (
            api.look(facts["tables"]["finished by the erased"])["seats"][0]["name"] == ERASED_NAME
        )

        check_scoreboard(api, facts["scoreboard"])
        for name, then in facts["tables"].items():
            play_to_the_end(name, then, people)
        finish_tournaments(facts["tournaments"], people)
        assert serve.stop() == 0
        assert '"level":"error"' not in serve.log().replace(" ", "")

    audit = run("audit", data_dir=tmp_path)
    assert audit.returncode == 0, audit.stdout
    assert audit.stdout.endswith(" 0 faults.\n")


def check_scoreboard(api, then):
    """Nobody has asked for a rebuild, and yet what b199fd5 counted wrongly comes right."""

    def corrected():
        rows = {row["name"]: row for row in api.items("/v1/scoreboards/tapas")}
        return ERASED_NAME not in rows and rows

    rows = wait_until(corrected, "the scoreboard to be rebuilt")
    assert rows.keys() >= {row["name"] for row in then} - {ERASED_NAME}
    first, second, third, last = (rows[f"Tie {seat}"]["rating"] for seat in (1, 2, 3, 4))
    assert first == second > third > last
    assert (rows["Stayer"]["wins"], rows["Stayer"]["rated_games"]) == (0, 0)
    assert (rows["Absent"]["wins"], rows["Present"]["wins"]) == (0, 1)


def play_to_the_end(name, then, people):
    owner = people[then["by"]]
    now = owner.look(then)
    if name in LIMITS and time.time() - millis(then["updated_at"]) / SECOND > LIMITS[name]:
        wait_until(lambda: owner.look(then)["status"] == "abandoned", f"{name} to expire")
        return
    assert now["status"] == then["status"], name
    assert (then["view"] or {}).items() <= (now["view"] or {}).items(), name
    assert then["id"] in {table["id"] for table in owner.items("/v1/me/tables")}, name
    if now["status"] == "open":
        people["Ana"].sit(then)
    assert play_on(then, list(people.values()))["status"] == "finished", name


def finish_tournaments(paths, people):
    *entrants, host = (people[name] for name in NAMES)
    assert host.get(paths["finished"])["status"] == "finished"
    assert len(host.get(paths["manual rounds"])["rounds"]) == 1
    assert host.ask("PATCH", paths["manual rounds"], {"name": "Renamed"})["name"] == "Renamed"
    host.post(f"{paths['manual rounds']}/rounds", {"number": 2})
    for path in paths["in play"], paths["manual rounds"]:
        for number in 1, 2:
            play_round(path, entrants, number)
        wait_until(lambda path=path: host.get(path)["status"] == "finished", "the tournament's end")
