"""A webhook's decider. What waits for delivery is in its stream, so no crash can lose it."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

import msgspec
from msgspec.structs import replace

from events.decider import Context, Decider, Due, Lane
from events.entries import Entry
from events.refusals import NotFound
from games.codec import read_tagged
from hosting.webhooks import commands, events
from hosting.webhooks.commands import Command, CreateWebhook
from hosting.webhooks.events import EVENTS, Event, WebhookSet
from hosting.webhooks.state import (
    ENTRIES_KEPT,
    MAX_TRIES,
    MAX_WAITING,
    OLD_SECRET_LIFE,
    Delivery,
    DeliveryStatus,
    Webhook,
    pause_after,
)
from languages import N_, _

YOUR_TURN = "your_turn"
"""The one type that is dropped once it no longer holds."""


class WebhookDecider(Decider[Webhook]):
    kind = Lane.WEBHOOK.value
    not_found = N_("there is no webhook {id}")

    def decide(
        self, state: Webhook | None, command: Command, context: Context
    ) -> Sequence[Event] | None:
        if state is None:
            return [_created(command, context)] if isinstance(command, CreateWebhook) else None
        return None if state.deleted else list(_decide(state, command, context.at)) or None

    def evolve(self, state: Webhook | None, entry: Entry, context: Context) -> Webhook:
        if state is None:
            return msgspec.convert(entry.events[0], WebhookSet).webhook
        copies = {"waiting": dict(state.waiting), "failures": dict(state.failures)}
        webhook = replace(state, entries=state.entries + 1, **copies)
        for event in entry.events:
            read_tagged(EVENTS, event).apply(webhook)
        return webhook

    def due(self, state: Webhook) -> Due | None:
        if state.paused or not state.waiting:
            return None
        soonest = min(one.due_at for one in state.waiting.values())
        return Due(soonest, Lane.WEBHOOK, awaited=False)

    def action_of(self, state: Webhook | None, command: Command) -> dict[str, Any]:
        """The events hold all the rest."""
        return {"type": command.__struct_config__.tag}

    def erases(self, command: Command) -> bool:
        return isinstance(command, commands.Compact | commands.DeleteWebhook)


def _created(command: CreateWebhook, context: Context) -> WebhookSet:
    ids = {"id": context.id, "secret_id": context.id}
    times = {"created_at": context.at, "since": context.at}
    terms: dict[str, Any] = msgspec.structs.asdict(command) | ids | times
    return WebhookSet(Webhook(**terms))


def _decide(state: Webhook, command: Command, at: int) -> Iterator[Event]:
    match command:
        case commands.Enqueue():
            yield from _enqueue(state, command, at)
        case commands.ReportTries(errors):
            for id in filter(state.waiting.__contains__, errors):
                yield from _tried(state.waiting[id], errors[id], at)
        case commands.Resend(id):
            yield from _queued(state, _to_resend(state, id), at)
        case commands.SetPaused(paused) if paused != state.paused:
            yield events.PauseSet(paused)
        case commands.ReplaceSecret(secret, id) if id != state.secret_id:
            yield events.SecretReplaced(secret, id, at + OLD_SECRET_LIFE)
        case commands.NoteRestore(since, pause):
            yield events.RestoreNoted(max(since, state.since))
            yield events.PauseSet(pause or state.paused)
        case commands.Compact() if state.entries >= ENTRIES_KEPT:
            yield WebhookSet(replace(state, entries=0))
        case commands.DeleteWebhook():
            emptied = replace(state, url="", secret="", old_secret=None, waiting={}, failures={})
            yield WebhookSet(replace(emptied, deleted=True, entries=0))


def _enqueue(state: Webhook, command: commands.Enqueue, at: int) -> Iterator[Event]:
    passed = [
        one.id
        for one in state.waiting.values()
        if one.type == YOUR_TURN
        and one.data["version"] < command.turns_from.get(one.data["table"], 0)
    ]
    yield from (events.DeliveryEnded(id, DeliveryStatus.PASSED) for id in passed)
    new = {one.id: one for one in command.deliveries if one.id not in state.waiting}
    yield from _queued(state, list(new.values()), at, frozenset(passed))


def _queued(
    state: Webhook, deliveries: list[Delivery], at: int, ended: frozenset[str] = frozenset()
) -> Iterator[Event]:
    """Each is due at once. Past the limit, those that have waited longest are given up."""
    fresh = {"status": DeliveryStatus.WAITING, "due_at": at, "tries": 0}
    yield from (events.DeliveryQueued(replace(one, **fresh)) for one in deliveries)
    added = [one.id for one in deliveries if one.id not in state.waiting]
    over = len(state.waiting) - len(ended) + len(added) - MAX_WAITING
    oldest = (id for id in chain(state.waiting, added) if id not in ended)
    for id in islice(oldest, max(0, over)):
        yield events.DeliveryEnded(id, DeliveryStatus.GIVEN_UP)


def _tried(delivery: Delivery, error: str | None, at: int) -> Iterator[Event]:
    if error is None:
        yield events.DeliveryEnded(delivery.id, DeliveryStatus.DELIVERED)
        return
    yield events.TryFailed(delivery.id, error, at, at + pause_after(delivery.tries + 1))
    if delivery.tries + 1 >= MAX_TRIES:
        yield events.DeliveryEnded(delivery.id, DeliveryStatus.GIVEN_UP)


def _to_resend(state: Webhook, id: str | None) -> list[Delivery]:
    if id is None:
        given_up = [one for one in state.failures.values() if one.status is DeliveryStatus.GIVEN_UP]
        room = MAX_WAITING - len(state.waiting)
        return [one for one in state.waiting.values() if one.tries] + given_up[::-1][:room]
    if id not in state.failures:
        raise NotFound(_("delivery {id} is not among this webhook's recent failures", id=id))
    return [state.failures[id]]
