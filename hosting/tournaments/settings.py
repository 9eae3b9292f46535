"""Changing the settings: any before the start, and afterwards those that rewrite nothing."""

from collections.abc import Collection

from events.decider import plain
from events.times import SECOND, millis
from hosting.tournaments.commands import ChangeSettings
from hosting.tournaments.events import AttendanceChanged, Event
from hosting.tournaments.permissions import require_host, require_unfinished
from hosting.tournaments.plan import Format, Plan, changed_plan, check_plan
from hosting.tournaments.refusals import InvalidPlan, SettingFixed
from hosting.tournaments.ruling_events import SettingsChanged
from hosting.tournaments.state import Attendance, Tournament, TournamentStatus
from languages import _

_AT_ANY_TIME = {
    *("name", "description", "seconds_per_prompt", "round_seconds", "cap", "invite_only"),
    *("check_in", "late_entry", "manual_rounds", "drop_absent"),
}
_UNTIL_THE_KNOCKOUT = {"rounds", "top_cut", "advance", "table_size"}
_LATE_START = 60 * SECOND
"""A start time may be this far in the past, since the host's clock is not the server's."""


def change(state: Tournament, command: ChangeSettings, by: str | None, at: int) -> list[Event]:
    require_host(state, by)
    now = plain(state.plan) | {"seconds_per_prompt": state.plan.setup.seconds_per_prompt}
    changes = {name: value for name, value in command.changes.items() if value != now.get(name)}
    if not changes:
        return []
    require_unfinished(state)
    _require_changeable(state, changes)
    plan = changed_plan(state.plan, changes)
    check_plan(plan)
    _require_fit(state, plan, changes)
    if "starts_at" in changes:
        require_start_ahead(plan, at)
    return [SettingsChanged(command.reason, changes), *_checked_in_afresh(state, plan)]


def require_start_ahead(plan: Plan, at: int) -> None:
    if plan.starts_at and millis(plan.starts_at) < at - _LATE_START:
        raise InvalidPlan(_("starts_at is in the past: {time}", time=plan.starts_at))


def _require_changeable(state: Tournament, names: Collection[str]) -> None:
    free = set(Plan.__struct_fields__) - {"rules_version"}
    if state.status is not TournamentStatus.OPEN:
        is_knockout = any(round.stage is Format.KNOCKOUT for round in state.rounds)
        free = set() if is_knockout else set(_UNTIL_THE_KNOCKOUT)
        if state.plan.format is Format.ROUND_ROBIN:
            free.discard("table_size")  # The whole schedule follows from it.
    if fixed := sorted(set(names) - free - _AT_ANY_TIME):
        # untranslated: fields' names.
        settings = ", ".join(fixed).replace("setup", "game, options, rated")
        raise SettingFixed(
            _(
                "these settings are fixed, now that play has reached them: {settings}",
                settings=settings,
            )
        )


def _require_fit(state: Tournament, plan: Plan, names: Collection[str]) -> None:
    if "cap" in names and plan.cap < state.headcount:
        raise InvalidPlan(
            _("the cap cannot be under the {count} who have entered", count=state.headcount)
        )
    if "rounds" in names and plan.rounds and plan.rounds < len(state.rounds):
        raise InvalidPlan(
            _("rounds cannot be under the {round} that have been paired", round=len(state.rounds))
        )
    if plan.in_person and any(one.bot and not one.has_left for one in state.entrants.values()):
        raise InvalidPlan(_("a house bot cannot play in person; drop the bots first"))


def _checked_in_afresh(state: Tournament, plan: Plan) -> list[Event]:
    """With check-in turned off, all are in. Turned on before the start, all must check in."""
    if plan.check_in == state.plan.check_in:
        return []
    if plan.check_in and state.status is not TournamentStatus.OPEN:
        return []
    status = Attendance.REGISTERED if plan.check_in else Attendance.ACTIVE
    return [
        AttendanceChanged(one.id, status)
        for one in state.entrants.values()
        if not (one.bot or one.has_left or one.invited_version or one.status is status)
    ]
