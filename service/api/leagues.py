"""Leagues: a series of tournaments, and the table that adds them up."""

from flask import Response
from marshmallow import fields, validate
from msgspec.structs import replace

from events.refusals import NotFound
from games.registry import UnknownGame, find_game
from hosting.leagues import commands
from hosting.leagues.commands import InvalidLeague, LeagueLimit, NotLeagueHost
from hosting.leagues.record import LeagueRecord
from hosting.leagues.state import MAX_PLACES, MAX_TOURNAMENTS, USUAL_POINTS, LeagueSettings
from hosting.names import InvalidName, clean_name
from hosting.tournaments.plan import MAX_POINTS
from languages import N_
from projections import leagues
from projections.leagues import LeagueSummary, LeagueView, league_csv, league_view
from projections.projector import wait_for_projections
from service.api.table_forms import game_field
from service.api.tournaments.creating import LONGEST_NAME
from service.api.tournaments.following import CSV, SpreadsheetQuery, csv_reply
from service.http.calls import Call
from service.http.forms import Form, listed, optional, required
from service.http.inputs import PageQuery, about, whole_number
from service.http.routing import JSON, Access, Routes
from stores.read_model import Page
from usecases.leagues import with_uncounted
from usecases.records import league_record_json
from usecases.tournaments.hosting import require_person

routes = Routes("Leagues")

_BY_HOST = {
    "access": Access.PLAYER,
    "refuses": (NotFound, NotLeagueHost, LeagueLimit, InvalidLeague, InvalidName),
}


def _name_field() -> fields.String:
    described = about(f"Up to {LONGEST_NAME} characters.", examples=["Winter league"])
    return fields.String(validate=validate.Length(min=1), metadata=described)


class LeagueScoring(Form):
    points = optional(
        listed(
            whole_number(0, MAX_POINTS, "One place's points."),
            validate=validate.Length(1, MAX_PLACES),
            metadata=about(f"By place in a tournament, best first. At first {[*USUAL_POINTS]}."),
        )
    )
    best_events = optional(
        fields.Integer(
            strict=True,
            allow_none=True,
            validate=validate.Range(1, MAX_TOURNAMENTS),
            metadata=about("Count only so many of each member's best. If null, all count."),
        )
    )

    def applied_to(self, settings: LeagueSettings) -> LeagueSettings:
        best = self.best_events if self.has("best_events") else settings.best_events
        return replace(settings, points=tuple(self.points or settings.points), best_events=best)


class NewLeague(LeagueScoring):
    name = required(_name_field())
    game = game_field()


class LeagueChange(LeagueScoring):
    """Each that is left out stays as it is."""

    name = optional(_name_field())
    host = optional(fields.String(metadata=about("Hand the league to the player with this id.")))


class SameMember(Form):
    into = required(fields.String(metadata=about("The member to keep.", examples=["m2"])))


class OtherMember(Form):
    tournament = required(fields.String(metadata=about("Where someone else was taken for them.")))


@routes.post(
    "/v1/leagues",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(InvalidName, InvalidLeague),
)
def create_league(call: Call, body: NewLeague) -> LeagueView:
    """Create a league. The caller is its host, and names it as `league` in each tournament."""
    try:
        settings = LeagueSettings(_cleaned(body.name), find_game(body.game).id)
    except UnknownGame as error:
        raise InvalidLeague(str(error)) from error
    return _run(call, call.new_id("league"), commands.CreateLeague(body.applied_to(settings)))


@routes.get("/v1/leagues")
def list_leagues(call: Call, query: PageQuery) -> Page[LeagueSummary]:
    """List the leagues, newest first."""
    return _page(call, query, leagues.EVERY_LEAGUE)


@routes.get("/v1/me/leagues", access=Access.PLAYER)
def list_my_leagues(call: Call, query: PageQuery) -> Page[LeagueSummary]:
    """List the leagues that the caller hosts, newest first."""
    return _page(call, query, leagues.leagues_index(call.me))


@routes.get("/v1/leagues/{id}", refuses=(NotFound,))
def get_league(call: Call, id: str) -> LeagueView:
    """Get a league, with its tournaments and its standings."""
    return league_view(*with_uncounted(call.stores, id), call.stores.players_among)


@routes.patch("/v1/leagues/{id}", **_BY_HOST)
def change_league(call: Call, id: str, body: LeagueChange) -> LeagueView:
    """Change a league's name, scoring or host. The whole table is added up afresh."""
    league = call.stores.leagues.load(id).state
    name = _cleaned(body.name) if body.name else league.settings.name
    if body.host and call.me == league.host:
        require_person(call, body.host)
    settings = body.applied_to(replace(league.settings, name=name))
    return _run(call, id, commands.ChangeLeague(settings, body.host or league.host))


@routes.post("/v1/leagues/{id}/members/{member}/merge", **_BY_HOST)
def merge_members(call: Call, id: str, member: str, body: SameMember) -> LeagueView:
    """Say that two members are one person, such as one whose name was spelt in two ways."""
    return _run(call, id, commands.MergeMembers(member, body.into))


@routes.post("/v1/leagues/{id}/members/{member}/split", idempotent=True, **_BY_HOST)
def split_member(call: Call, id: str, member: str, body: OtherMember) -> LeagueView:
    """Say that in one tournament, a member was another person. That person becomes a member."""
    return _run(call, id, commands.SplitMember(member, body.tournament))


@routes.get("/v1/leagues/{id}/standings.csv", media=CSV, reply=str, refuses=(NotFound,))
def get_league_csv(call: Call, id: str, query: SpreadsheetQuery) -> Response:
    """Get the standings for a spreadsheet, with a column of points for each tournament."""
    return csv_reply(league_csv(get_league(call, id), query.character), f"league-{id}.csv")


@routes.get("/v1/leagues/{id}/record", reply=LeagueRecord, refuses=(NotFound, LeagueLimit))
def get_league_record(call: Call, id: str) -> Response:
    """Get a league's record as it stands, with the record of each tournament that counts."""
    return Response(league_record_json(call.stores, id), content_type=JSON)


def _cleaned(name: str) -> str:
    return clean_name(name, N_("a league's name"), LONGEST_NAME)


def _run(call: Call, id: str, command: commands.LeagueCommand) -> LeagueView:
    call.limits.count_change(call.me)
    call.stores.leagues.execute(id, command, call.me, request=call.request)
    return get_league(call, id)


def _page(call: Call, query: PageQuery, index: str) -> Page[LeagueSummary]:
    wait_for_projections(call.stores)
    model = call.stores.read_model.live()
    return model.page(
        index, leagues.SUMMARIES, LeagueSummary, limit=query.limit, cursor=query.cursor
    )
