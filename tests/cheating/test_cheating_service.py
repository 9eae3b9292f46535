"""Against a pledged seat, each of the operator's tricks gains nothing or is shown by `verify`.

tests/web/test_fair_deals.py plays the same tricks on the page.
"""

import pytest

from hosting.tables.dealing import pledge_of
from hosting.tournaments.commands import ReleaseRound
from tests.cheating.service import CheatingService
from tests.cheating.tricks import TRICKS, plays_fair
from tests.cheating.verifying import verified
from tests.service.api.tournaments.desk import Desk

DEALS = 10
ENTROPY = "the victim's dice"
PAIRS = {"min": 2, "preferred": 2, "max": 2}


def against_a_bot(service, victim, wish):
    table = victim.open("open", "bot:random")
    return victim.sit(table, **wish)


def in_a_quick_match(service, victim, wish):
    match = {"game": "tapas", "seats": 2}
    victim.post("/v1/matches", match | wish)
    return service.operator.post("/v1/matches", match)


def in_a_tournament(service, victim, wish):
    desk = Desk(service.local.api, table_size=PAIRS, rounds=1, seed="seats")
    desk.post("/entrants", wish if "pledge" in wish else {}, victim)
    desk.enter(service.operator)
    service.local.stores.tournaments.execute(desk.id, ReleaseRound(1), desk.host.id)
    service.local.work()
    return desk.table_of("e1")


def rigged_deals(service, rig, *, pledged):
    """How many deals go the operator's way. By chance, about one in ten does."""
    victim, rigged = service.local.api.sign_up("Victim"), 0
    for number in range(DEALS):
        entropy = f"the victim's dice {number}"
        table = rig(victim, {"pledge": pledge_of(entropy)} if pledged else {"entropy": entropy})
        if pledged:
            victim.post(f"/v1/tables/{table['id']}/entropy", {"entropy": entropy})
        rigged += service.was_rigged(table["id"])
    return rigged


@pytest.mark.parametrize("seated", [against_a_bot, in_a_quick_match, in_a_tournament])
def test_trying_seeds_rigs_every_deal_without_a_pledge_and_gains_nothing_with_one(local, seated):
    service = CheatingService(local)

    def rig(victim, wish):
        table = seated(service, victim, wish)
        known = [seat.entropy for seat in service.table(table["id"]).seats]
        service.rewrite(table["id"], seed=service.best_seed(table["id"], known))
        return table

    assert rigged_deals(service, rig, pledged=False) == DEALS
    assert rigged_deals(service, rig, pledged=True) < DEALS / 2


def test_sitting_last_rigs_every_deal_without_a_pledge_and_gains_nothing_with_one(local):
    service = CheatingService(local)
    local.fix_seeds()

    def rig(victim, wish):
        table = victim.sit(service.operator.open("open", "open"), **wish)
        known = wish.get("entropy", "")
        own = service.best_entropy(table["id"], lambda own: [known, own])
        return service.operator.sit(table, entropy=own)

    assert rigged_deals(service, rig, pledged=False) == DEALS
    assert rigged_deals(service, rig, pledged=True) < DEALS / 2


def played(local, folder, at_reveal, at_end=None):
    """What `verify` says to a victim who follows docs/fair-deals.md."""
    service, victim = CheatingService(local, at_reveal), local.api.sign_up("Victim")
    table = victim.sit(service.open_table(), pledge=pledge_of(ENTROPY))
    path = f"/v1/tables/{table['id']}"
    receipt = victim.get(f"{path}/receipt")["jws"]
    victim.post(f"{path}/entropy", {"entropy": ENTROPY})
    local.skip(30)
    service.operator.post(f"{path}/resign")
    local.work()
    last_hash = victim.get(path)["receipt"]
    if at_end:
        at_end(service, table["id"])
    return verified(victim, table, [receipt, last_hash], folder)


def test_a_fair_game_raises_no_alarm(local, tmp_path):
    code, text = played(local, tmp_path, plays_fair)
    assert (code, "WARNING" in text, "not for" in text) == (0, False, False)
    assert f"seat 1 (pledge {pledge_of(ENTROPY)[:8]})" in text


@pytest.mark.parametrize("trick", TRICKS, ids=lambda trick: trick.name)
def test_verify_shows_a_trick_that_is_played_after_the_reveal(local, tmp_path, trick):
    code, text = played(local, tmp_path, trick.at_reveal, trick.at_end)
    assert trick.verify in text
    assert code == (0 if "drops" in trick.name else 1)
    assert ("the two are proof" in text) == ("receipt's" in trick.verify)
