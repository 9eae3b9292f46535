"""What waits for a webhook: for how long, and how much of it."""

from events.refusals import NotFound
from events.times import SECOND
from hosting.webhooks import commands, decider, state
from hosting.webhooks.decider import WebhookDecider
from hosting.webhooks.state import Delivery
from tests.rig.scenario import Scenario

NEW = Scenario(WebhookDecider()).given(commands.CreateWebhook("http://app", None, "whsec_AAAA"))
HOUR = 3600 * SECOND


def enqueue(*ids, type="game_over", version=1, turns_from=None):
    deliveries = (Delivery(id, type, 0, {"table": "t", "version": version}) for id in ids)
    return commands.Enqueue(tuple(deliveries), turns_from or {})


def statuses(scenario):
    return {id: one.status for id, one in scenario.state.failures.items()}


def test_tries_come_ever_more_slowly_for_over_two_days_and_can_then_be_sent_again():
    scenario, pauses = NEW.given(enqueue("a")), []
    while scenario.due:
        pauses.append(scenario.due.at - scenario.now)
        scenario = scenario.at(scenario.due.at).given(commands.ReportTries({"a": "refused"}))
    assert pauses[:5] == [0, SECOND, 2 * SECOND, 4 * SECOND, 8 * SECOND]
    assert max(pauses) == HOUR and 48 * HOUR < sum(pauses) < 49 * HOUR
    assert statuses(scenario) == {"a": "given_up"} and scenario.state.given_up == 1

    scenario = scenario.given(commands.Resend())
    assert scenario.due.at == scenario.now
    scenario = scenario.given(commands.ReportTries({"a": None}))
    assert statuses(scenario) == {"a": "delivered"} and scenario.due is None
    scenario.when(commands.Resend()).then_nothing()
    scenario.when(commands.Resend("b")).then_refused(NotFound)
    assert list(scenario.given(commands.Resend("a")).state.waiting) == ["a"]


def test_a_notice_that_is_queued_twice_waits_once_and_a_late_report_does_nothing():
    waiting = NEW.given(enqueue("a"))
    waiting.when(enqueue("a")).then_nothing()
    done = waiting.given(commands.ReportTries({"a": None}))
    done.when(commands.ReportTries({"a": "refused"})).then_nothing()


def test_only_a_turn_that_has_passed_is_dropped():
    scenario = NEW.given(enqueue("turn", type="your_turn")).given(enqueue("near", type="other"))
    scenario.when(enqueue(turns_from={"t": 1, "u": 9})).then_nothing()
    later = scenario.given(enqueue("next", type="your_turn", version=2, turns_from={"t": 2}))
    assert list(later.state.waiting) == ["near", "next"]


def test_a_writer_that_read_the_table_earlier_drops_no_newer_turn():
    scenario = NEW.given(enqueue("turn", type="your_turn", version=5))
    scenario.when(enqueue(turns_from={"t": 4})).then_nothing()


def test_past_the_limits_the_oldest_go(monkeypatch):
    monkeypatch.setattr(decider, "MAX_WAITING", 3)
    monkeypatch.setattr("hosting.webhooks.state.FAILURES_KEPT", 2)
    scenario = NEW.given(enqueue("a", "b")).given(enqueue(*"cdef"))
    assert list(scenario.state.waiting) == ["d", "e", "f"] and scenario.state.given_up == 3
    assert statuses(scenario) == {"b": "given_up", "c": "given_up"}
    scenario.when(commands.Resend()).then_nothing()


def test_the_old_secret_signs_too_for_a_day():
    replaced = NEW.given(commands.ReplaceSecret("whsec_BBBB", "second"))
    replaced.when(commands.ReplaceSecret("whsec_CCCC", "second")).then_nothing()
    assert replaced.state.secrets(replaced.now) == ["whsec_BBBB", "whsec_AAAA"]
    assert replaced.state.secrets(replaced.now + state.OLD_SECRET_LIFE) == ["whsec_BBBB"]
