"""Following tournaments: lists, one tournament, its live stream, its standings and its record."""

from flask import Response
from marshmallow import fields, validate

from events.refusals import NotFound
from hosting.tournaments.standings_csv import standings_csv
from hosting.tournaments.state import TournamentStatus
from projections.projector import wait_for_projections
from projections.tournament_lists import EVERY_TOURNAMENT, SUMMARIES, tournaments_index
from projections.tournament_views import TournamentSummary, TournamentView, named_standings
from service.api.followers import TournamentFollower
from service.api.play import version_field
from service.api.tournaments.replies import awaited, shown
from service.http.calls import Call
from service.http.event_streams import StreamQuery, event_stream, last_event_id
from service.http.forms import (
    Query,
    default,
    optional,
)
from service.http.inputs import PageQuery, about
from service.http.long_polls import wait_field
from service.http.routing import EVENT_STREAM, Access, Routes
from stores.read_model import Page

routes = Routes("Tournaments")

CSV = "text/csv"
_SEPARATORS = {"comma": ",", "semicolon": ";"}


class TournamentsQuery(PageQuery):
    game = optional(fields.String(metadata=about("Only tournaments of this game.")))
    status = optional(fields.Enum(TournamentStatus, by_value=True))


class TournamentQuery(Query):
    after = optional(version_field("The last version that the caller has."))
    wait = wait_field()


class TournamentStreamQuery(StreamQuery):
    after = optional(
        version_field("The last version that the caller has. Last-Event-ID outranks it.")
    )


class SpreadsheetQuery(Query):
    separator = default(
        fields.String(
            validate=validate.OneOf(list(_SEPARATORS)),
            metadata=about("With `semicolon`, the decimal mark is a comma."),
        ),
        "comma",
    )

    @property
    def character(self) -> str:
        return _SEPARATORS[self.separator]


@routes.get("/v1/tournaments")
def list_tournaments(call: Call, query: TournamentsQuery) -> Page[TournamentSummary]:
    """List the tournaments, newest first."""
    return _page(call, query, EVERY_TOURNAMENT)


@routes.get("/v1/me/tournaments", access=Access.PLAYER)
def list_my_tournaments(call: Call, query: TournamentsQuery) -> Page[TournamentSummary]:
    """List the tournaments that the caller hosts, judges or has entered, newest first."""
    return _page(call, query, tournaments_index(call.me))


@routes.get("/v1/tournaments/{id}", refuses=(NotFound,))
def get_tournament(call: Call, id: str, query: TournamentQuery) -> TournamentView:
    """Get a tournament, with its rounds and standings.

    With `after` and `wait` it is a long poll, which also ends when the tournament has finished.
    """
    after, finished = query.after or 0, TournamentStatus.FINISHED
    moment = awaited(call, id, query.wait, lambda t: t.version > after or t.status is finished)
    return shown(call, moment)


@routes.get(
    "/v1/tournaments/{id}/stream",
    media=EVENT_STREAM,
    reply=TournamentView,
    refuses=(NotFound,),
)
def stream_tournament(call: Call, id: str, query: TournamentStreamQuery) -> Response:
    """Follow a tournament, as a projector's page does.

    Each message is the whole tournament, and its `id` is the version. The first comes at once,
    unless the caller has the newest version. Versions that follow closely come as one, so that a
    stream carries at most about 100 KB a second.
    """
    return event_stream(call, TournamentFollower(call, id, last_event_id() or str(query.after)))


@routes.get(
    "/v1/tournaments/{id}/standings.csv",
    media=CSV,
    reply=str,
    refuses=(NotFound,),
)
def get_standings_csv(call: Call, id: str, query: SpreadsheetQuery) -> Response:
    """Get the standings for a spreadsheet. A name that would be a formula gets an apostrophe."""
    moment = call.stores.tournaments.load(id)
    players = call.stores.players_among([one.player for one in moment.state.entrants.values()])
    rows = named_standings(moment, players.get)
    names = {row.entrant: row.name for row in rows}
    return csv_reply(standings_csv(rows, names, query.character), f"standings-{id}.csv")


def csv_reply(data: bytes, file_name: str) -> Response:
    # untranslated: a header.
    download = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(data, content_type=f"{CSV}; charset=utf-8", headers=download)


def _page(call: Call, query: TournamentsQuery, index: str) -> Page[TournamentSummary]:
    wait_for_projections(call.stores)
    return call.stores.read_model.live().page(
        index,
        SUMMARIES,
        TournamentSummary,
        limit=query.limit,
        cursor=query.cursor,
        keep=lambda one: query.game in (None, one.game) and query.status in (None, one.status),
    )
