"""A release's data folder reads the same once it is archived, and a kept pack still opens."""

import gzip
import json

import pytest

from events.cold import Marker
from hosting.records.packs import examine_pack
from service.cli.verify_lines import lines_about
from stores.archive.archive import Archive
from stores.archive.folder import Folder
from stores.compression import expanded
from tests.kept import packs
from tests.kept.club_night import ERASED, players_in
from tests.kept.shelf import FIRST, RELEASES
from tests.kept.test_data_folder import unpack
from tests.rig.api import Api
from tests.rig.commands import Command, run


def test_a_tournament_in_a_pack_says_nothing_of_deals_that_are_in_other_streams():
    findings = examine_pack((FIRST / "games.pack").read_bytes(), [], None)
    (finding,) = (one for one in findings if one.stream.startswith("tournament:"))
    line = next(lines_about("pack", finding))
    assert "; names and tables are unchecked; not signed;" in line


def test_a_kept_pack_verifies_and_is_read_by_its_kept_markers(tmp_path):
    pack, files = (FIRST / "games.pack").read_bytes(), Folder(tmp_path)
    facts = json.loads(gzip.decompress((FIRST / "games.facts.gz").read_bytes()))
    assert [one.verdict for one in examine_pack(pack, [], None)] == ["sound"] * len(packs.PACKED)
    files.write(facts["file"], pack)
    for stream, log in packs.logs().items():
        marker = Marker.decode(bytes.fromhex(facts["markers"][stream]))
        assert list(Archive(files).read(stream, marker, 1)) == log
    assert expanded("t", bytes.fromhex(facts["document"])) == packs.DOCUMENT


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_kept_data_folder_reads_the_same_once_it_is_archived(release, tmp_path):
    facts = unpack(release, tmp_path)
    over = [one for one in facts["tables"].values() if one["status"] in ("finished", "abandoned")]
    tournament = facts["tournaments"]["finished"]
    # The first run archives nothing, and only upgrades the lists.
    assert run("archive", "--older-than-days", 10**5, data_dir=tmp_path).returncode == 0

    with Command("serve", data_dir=tmp_path, archive_after_days="never") as serve:
        people = players_in(facts, Api(serve.url))
        people[ERASED] = people["Ana"]

        def answers():
            paths = [f"{tournament}{part}" for part in ("", "/record", "/standings.csv")]
            asked = [(people["Ana"], path) for path in paths]
            for table in over:
                owner, path = people[table["by"]], f"/v1/tables/{table['id']}"
                parts = ("", "?version=1", "/events", "/record")
                asked += [(owner, path + part) for part in parts]
                asked += [(owner, "/v1/me/tables?status=finished")]
                asked += [(owner, f"/v1/scoreboards/tapas/players/{owner.id}/history")]
            replies = (who.send("GET", path) for who, path in asked)
            return [reply.text if reply.is_success else reply.status_code for reply in replies]

        before = answers()
        assert serve.stop() == 0
        done = run("archive", "--older-than-days", 0, data_dir=tmp_path)
        assert done.returncode == 0 and "1 tournament" in done.stdout, done.stderr
        serve.start()
        assert answers() == before and 500 not in before and 503 not in before
        assert "sobremesa_archive_waiting 0.0" in people["Ana"].send("GET", "/metrics").text

    assert run("audit", data_dir=tmp_path).stdout.endswith(" 0 faults.\n")
    verified = run("verify", *tmp_path.glob("archive/*/*.gz"))
    assert verified.returncode == 0 and all(one["id"] in verified.stdout for one in over)
