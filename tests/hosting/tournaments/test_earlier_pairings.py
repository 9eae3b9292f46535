"""A release with another search still takes today's records, and still catches unlawful rounds."""

import gzip
import json
from itertools import pairwise

import pytest
from msgspec.structs import replace

from hosting.records.faults import Unreadable, Unsound
from hosting.records.logs import checked_log
from hosting.records.verdicts import examine
from hosting.tournaments import decider, record, schedule
from hosting.tournaments.earlier_pairings import EarlierPairing
from hosting.tournaments.pairing import PAIRING_VERSION
from hosting.tournaments.pairing.field import Pairing
from hosting.tournaments.pairing.round_robin import all_have_met
from hosting.tournaments.tallies import tallies_of
from tests.hosting.tournaments.chronicle import Chronicle
from tests.hosting.tournaments.club import Club
from tests.kept.shelf import SHELF


def upgrade(patch):
    for module in (decider, record, schedule):
        patch.setattr(module, "PAIRING_VERSION", PAIRING_VERSION + 1)
    honest = schedule._pairing

    def mirrored(tournament, coming):
        tables, byes = honest(tournament, coming)
        return Pairing([table[::-1] for table in tables], byes)

    patch.setattr(schedule, "_pairing", mirrored)


@pytest.mark.parametrize("path", sorted(SHELF.glob("*/tournament*")), ids=lambda path: path.name)
@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_kept_record_is_paired_again_unless_its_version_is_gone(path, is_upgraded, monkeypatch):
    if is_upgraded:
        upgrade(monkeypatch)
    with path.open("rb") as file:
        finding = examine(file)
    is_gone = is_upgraded and b'"pairing_version":1' not in gzip.decompress(path.read_bytes())
    unchecked = ("names", *["pairings"] * is_gone, *["results"] * ("in-person" in path.name))
    assert (finding.verdict, finding.unchecked) == ("sound", unchecked), finding.reason


@pytest.mark.parametrize(
    "name", ["swiss-pairs", "swiss-tables", "round-robin-pairs", "round-robin-tables", "knockout"]
)
def test_the_first_releases_tournaments_go_on_from_any_of_their_rounds(name):
    kept = json.loads(gzip.decompress((SHELF / f"format-1/tournament-{name}.json.gz").read_bytes()))
    for moment in checked_log(decider.TournamentDecider(), record.vetted_command, kept):
        played = moment.state.rounds
        if played and played[-1].opened_version == moment.version:
            club = Club()
            club.moment = moment
            rounds = club.finish().state.rounds
            assert [one.entrants for one in rounds[: len(played)]] == [r.entrants for r in played]
            assert {one.pairing_version for one in rounds[len(played) :]} <= {PAIRING_VERSION}
            if name.startswith("round-robin"):
                tallies = tallies_of(club.state)
                assert all_have_met([tallies[id].contender(id) for id in club.state.active])
            else:
                assert (len(rounds[-1].tables), rounds[-1].byes) == (1, ())


def test_a_lawful_round_that_version_1_would_not_have_paired_is_caught():
    kept = json.loads(
        gzip.decompress((SHELF / "format-1/tournament-knockout.json.gz").read_bytes())
    )
    moments = list(checked_log(decider.TournamentDecider(), record.vetted_command, kept))
    before, after = next(pair for pair in pairwise(moments) if pair[1].state.rounds)
    honest = decider.round_paired_in(after.entry)
    mirrored = [replace(table, entrants=table.entrants[::-1]) for table in honest.tables]
    claim = EarlierPairing(replace(honest, tables=tuple(mirrored)))
    assert claim.checked(before.state, schedule.next_round(before.state)) == honest


def test_a_tournament_goes_on_across_an_upgrade(monkeypatch):
    club = Chronicle(7, rounds=2).start()
    upgrade(monkeypatch)
    rounds = record.check_tournament(club.stop_all().record()).state.rounds
    assert [round.pairing_version for round in rounds] == [PAIRING_VERSION, PAIRING_VERSION + 1]


@pytest.mark.parametrize(
    ("tables", "byes", "fault"),
    [
        (["12", "34"], "", "does not place each of its entrants once"),
        (["12", "34"], "45", "does not place each of its entrants once"),
        (["12", "345"], "", "has a table that is not of 2 to 2"),
        (["12"], "345", "has more byes than it needs"),
        (["12", "34"], "5", "round 2 gives a bye to one who has had more than another"),
    ],
)
def test_an_unlawful_round_is_caught_in_any_release(monkeypatch, tables, byes, fault):
    rigged = Pairing([[f"e{n}" for n in table] for table in tables], [f"e{n}" for n in byes])
    with monkeypatch.context() as patch:
        patch.setattr(schedule, "_pairing", lambda *_: rigged)
        forged = Chronicle(5, rounds=2, size=(2, 2, 2)).start().stop_all().record()
    upgrade(monkeypatch)
    with pytest.raises(Unsound, match=fault):
        record.check_tournament(forged)


@pytest.mark.parametrize(
    ("claimed", "verdict", "reason"),
    [
        (0, Unsound, "pairing_version is 0"),
        (1, Unsound, "a version of the pairing that is older than the tournament"),
        (PAIRING_VERSION + 1, Unreadable, "round 1 was paired by a newer release"),
    ],
)
def test_a_version_that_never_was_excuses_nothing(monkeypatch, claimed, verdict, reason):
    with monkeypatch.context() as patch:
        patch.setattr(schedule, "PAIRING_VERSION", claimed)
        made = Chronicle(4, rounds=1).start().stop_all().record()
    with pytest.raises(verdict, match=reason):
        record.check_tournament(made)
