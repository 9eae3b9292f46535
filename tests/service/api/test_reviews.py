"""A worker finds a finished table's turning points."""

import io
import json

import pytest
from click.testing import CliRunner

from events import keys
from events.decider import Lane
from hosting.reviews import STRANGERS
from maintenance.audit.streams import Audit
from maintenance.backup.back_up import back_up
from maintenance.backup.restore import restore
from service.cli import main
from service.http import limits
from tests.review.games import thrown_game
from usecases import reviews
from workers import review_steps
from workers.jobs import look


@pytest.fixture(autouse=True)
def one_decision_a_job(monkeypatch):
    monkeypatch.setattr(review_steps, "SLICE_SECONDS", 0)


@pytest.fixture(scope="module")
def game():
    return thrown_game()[0]


def stored(local, game):
    """Put the game in the service's log, and return the path of its table."""
    for before, entry in zip([None, *game.log], game.log, strict=False):
        local.stores.log.append(f"table:{game.id}", entry, before and before.entry, None)
    return f"/v1/tables/{game.id}"


def resigned(local, player, **terms):
    table = player.open("me", "bot:random", **terms)
    player.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    return f"/v1/tables/{table['id']}/review"


def agenda(local):
    due = local.stores.agenda.soonest(range(keys.PARTITIONS), 100)
    return [(stream, one) for stream, one in due if stream.startswith("review:")]


def test_the_turning_points_are_the_commands_however_the_work_is_cut(local, game):
    path = stored(local, game)
    assert local.api.get(f"{path}/review")["status"] == "not_requested" and not agenda(local)
    assert local.api.post(f"{path}/review")["status"] == "working"
    local.work()
    review = local.api.get(f"{path}/review")
    record = json.dumps(local.api.get(f"{path}/record"))
    report = json.loads(CliRunner().invoke(main, ["review", "-", "--json"], input=record).output)
    assert review["status"] == "done"
    assert review["turning_points"] == report["tables"][0]["costly_decisions"][:10] != []
    assert local.api.post(f"{path}/review") == review and not agenda(local)


def test_nobody_waits_for_it_and_it_uses_the_share_of_the_first_player_to_ask(local, game):
    path, owners = f"{stored(local, game)}/review", []
    ana, bo = local.players("Ana", "Bo")
    for caller in local.api, ana, bo, local.api:
        caller.post(path)
        [(_, due)] = agenda(local)
        assert (due.lane, due.awaited) == (Lane.SLOW, False)
        owners.append(due.owner)
    assert owners == [STRANGERS, ana.id, ana.id, ana.id]


def test_a_slice_that_is_done_twice_counts_once(local, game):
    local.api.post(f"{stored(local, game)}/review")
    [(stream, _)] = agenda(local)
    repository, id = local.stores.reviews, stream.partition(":")[2]
    step = review_steps.next_step(local.services.worker_context, repository.load(id))
    assert [repository.execute(id, step).version for _ in range(2)] == [2, 2]


def test_a_review_under_way_goes_on_after_a_restore(local, game):
    path, file = f"{stored(local, game)}/review", io.BytesIO()
    local.api.post(path)
    look(local.services.worker_context, agenda(local)[0][0], Lane.SLOW)
    assert 0 < local.api.get(path)["progress"] < 1
    back_up(local.stores, file)
    local.stores.redis.flushall()
    restore(local.stores, io.BytesIO(file.getvalue()))
    local.work()
    assert local.api.get(path)["turning_points"]
    assert not [fault for fault in Audit(local.stores).faults() if "review" in fault]


def test_a_review_of_an_ending_that_was_lost_is_dropped(local, game):
    local.api.post(f"{stored(local, game)}/review")
    local.stores.redis.xdel(keys.stream_key(f"table:{game.id}"), f"{len(game.log)}-0")
    local.work()
    local.skip(60)
    [stream] = [one for one in local.stores.log.streams() if one.startswith("review:")]
    review = local.stores.reviews.load(stream.partition(":")[2]).state
    assert review.is_done and not review.costly


def test_a_game_in_play_has_no_review(local):
    [ana] = local.players("Ana")
    path = f"/v1/tables/{ana.open('me', 'bot:random')['id']}/review"
    assert ana.refusal("POST", path) == ana.refusal("GET", path) == (409, "not_over")


def test_a_table_that_was_never_dealt_has_no_turning_points(local):
    [ana] = local.players("Ana")
    path = f"/v1/tables/{ana.open('me', 'open')['id']}"
    ana.ask("DELETE", path)
    ana.post(f"{path}/review")
    local.work()
    assert ana.get(f"{path}/review")["status"] == "done"


def test_only_new_reviews_count_against_the_rate_and_a_long_game_is_refused(
    make_local, monkeypatch
):
    monkeypatch.setattr(limits, "REVIEWS_PER_HOUR", 1)
    local = make_local(rate_limits=True)
    ana, bo = local.players("Ana", "Bo")
    first, second = resigned(local, ana), resigned(local, ana)
    assert ana.post(first) == ana.post(first)
    assert ana.refusal("POST", second) == (429, "rate_limited")
    monkeypatch.setattr(reviews, "MAX_ENTRIES", 2)
    assert bo.refusal("POST", second) == (409, "too_long_to_review")
