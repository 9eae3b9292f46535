"""Changing a tournament's settings, and its host."""

from copy import copy
from typing import Any

from marshmallow import fields, missing
from msgspec.structs import replace

from events.decider import plain
from hosting.tournaments import refusals
from hosting.tournaments.permissions import require_host
from hosting.tournaments.plan import Format, Plan, most_entrants
from projections.tournament_views import TournamentView
from service.api.tournaments.creating import (
    LEAGUE_REFUSALS,
    NewTournament,
    given_settings,
    setup_for,
)
from service.api.tournaments.reasons import MayHaveReason
from service.api.tournaments.replies import shown
from service.api.tournaments.rulings import RULING_REFUSALS
from service.http.calls import Call
from service.http.forms import Form, Input, optional, required
from service.http.inputs import about
from service.http.routing import Access, Routes
from usecases.tables import TooManyTables
from usecases.tournaments import hosting

routes = Routes("Tournaments")

_TERMS = {"unrated": "rated"}
"""The fields of a set-up that a request calls by another name."""


def _left_as_it_is(field: fields.Field[Any]) -> Input[Any]:
    twin = copy(field)
    twin.required, twin.load_default = False, missing
    return optional(twin)


_EverySetting: Any = type(
    "EverySetting",
    (Form,),
    {name: _left_as_it_is(field) for name, field in NewTournament.schema.fields.items()},
)


class SettingsChange(_EverySetting, MayHaveReason, NewTournament):  # type: ignore[misc]
    """The settings of a new tournament. Each that is left out stays as it is."""


class NewHost(Form):
    player = required(fields.String(metadata=about("A player's id.")))


@routes.patch(
    "/v1/tournaments/{id}",
    access=Access.PLAYER,
    refuses=(
        *(*RULING_REFUSALS, refusals.NotHost, refusals.InvalidPlan, *LEAGUE_REFUSALS),
        *(refusals.SettingFixed, refusals.TournamentOver, refusals.TournamentLimit),
    ),
)
def change_tournament(call: Call, id: str, body: SettingsChange) -> TournamentView:
    """Change settings: any before the start, and afterwards those that rewrite nothing.

    A new clock or `round_seconds` applies from the next round.
    """
    tournament = call.stores.tournaments.load(id).state
    require_host(tournament, call.me)
    call.limits.count_change(call.me)
    changes = plain(_changes(call, tournament.plan, body))
    return shown(call, hosting.change_settings(call, id, changes, body.clean_reason))


@routes.post(
    "/v1/tournaments/{id}/hand-over",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(*RULING_REFUSALS, refusals.NotHost, TooManyTables),
)
def hand_over_tournament(call: Call, id: str, body: NewHost) -> TournamentView:
    """Make another player the host. Only they can hand it back."""
    call.limits.count_change(call.me)
    return shown(call, hosting.hand_over(call, id, body.player))


def _changes(call: Call, plan: Plan, body: SettingsChange) -> dict[str, Any]:
    changes, setup = given_settings(body), plan.setup
    format = changes.get("format", plan.format)
    if format is not Format.SWISS:
        changes["rounds"] = None
    if plan.cap == most_entrants(plan.format):
        changes.setdefault("cap", most_entrants(format))
    if body.has("clock"):
        changes["seconds_per_prompt"] = body.clock.seconds_per_prompt if body.clock else None
    terms = {
        name: value for name, value in body.terms().items() if body.has(_TERMS.get(name, name))
    }
    if body.has("game") or body.has("options"):
        game = body.game or setup.game
        options = (
            body.options if body.has("options") else setup.options if game == setup.game else {}
        )
        dealt = setup_for(call, game, options)
        terms |= {
            name: getattr(dealt, name) for name in ("game", "rules_version", "options", "cards")
        }
    return changes | ({"setup": replace(setup, **terms)} if terms else {})
