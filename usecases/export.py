"""All that is kept about one player, as one JSON document."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from events.times import now, rfc3339
from games.registry import registered_games
from hosting.players.codes import SignInCodeKind
from hosting.players.decider import Player
from hosting.tables.state import Status
from languages import current_language
from projections import figures, leagues, operator_lists, scoreboards, table_lists, tournament_lists
from projections.figures import Counts
from projections.leagues import LeagueStandingView, LeagueSummary, league_view
from projections.names import shown_name, shown_name_of
from projections.operator_lists import OperatorAction
from projections.projector import wait_for_projections
from projections.ratings import shown
from projections.scoreboards import RatingChange, Tally
from projections.table_views import TableSummary, Time, personalise
from projections.tournament_views import EntrantView, TournamentSummary, entrant_view
from stores.inbox import START
from stores.read_model import Generation
from stores.stores import Stores
from usecases.json_pieces import with_last_list


class PlayerDetails(Struct):
    """A player as the operator sees them.

    `user_id` is the operator's own id for them, from their latest sign-in. Erasure removes it.
    """

    id: str
    name: str
    outside_bot: bool
    erased: bool
    created_at: Time
    user_id: str | None
    name_locked: bool
    banned: bool


class PastName(Struct):
    name: str
    since: Time


class ExportedToken(Struct):
    """The token itself is not kept."""

    id: str
    label: str
    created_at: Time
    revoked: bool


class ExportedCode(Struct):
    """The code itself is not kept."""

    id: str
    kind: SignInCodeKind
    label: str
    created_at: Time
    works: bool


class ExportedOpponent(Struct):
    """The games at which the player was ahead of this one, level, and behind."""

    player: str
    ahead: int
    level: int
    behind: int


class ExportedScores(Struct):
    """`places` has the games at first place, at second, and so on."""

    game: str
    games: int
    wins: int
    points: int
    rating: int
    history: list[RatingChange]
    places: list[int]
    opponents: list[ExportedOpponent]


class ExportedTournament(Struct):
    """One that the player entered, hosted or judged. The entrant has their roster's name."""

    tournament: TournamentSummary
    entrant: EntrantView | None


class ExportedMembership(Struct):
    """The player's row in a league's table."""

    league: str
    standing: LeagueStandingView


class ExportedMove(Struct):
    """What the player asked of a table, as its log holds it."""

    version: int
    at: Time
    action: dict[str, Any]


class ExportedTable(Struct):
    """`moves` is null until the table is over, since a move can name a hidden card."""

    table: TableSummary
    moves: list[ExportedMove] | None


class PlayerExport(Struct):
    """All that is kept about a player. `operator_actions` are those that were done to them."""

    exported_at: Time
    player: PlayerDetails
    names: list[PastName]
    tokens: list[ExportedToken]
    sign_in_codes: list[ExportedCode]
    operator_actions: list[OperatorAction]
    notices: list[dict[str, Any]]
    scores: list[ExportedScores]
    tournaments: list[ExportedTournament]
    leagues: list[LeagueSummary]
    memberships: list[ExportedMembership]
    tables: list[ExportedTable]


def details_of(player: Player) -> PlayerDetails:
    profile = (player.id, shown_name(player), player.outside_bot, player.erased)
    return PlayerDetails(
        *profile, rfc3339(player.created_at), player.user_id, player.name_locked, player.banned
    )


def export_json(stores: Stores, id: str) -> Iterator[bytes]:
    """In pieces, so that only one table is in memory at a time."""
    wait_for_projections(stores)
    model, player = stores.read_model.live(), stores.players.load(id).state
    acts = model.whole_list(operator_lists.acts_index(id), operator_lists.ACTS, OperatorAction)
    index = tournament_lists.tournaments_index(id)
    summaries = list(model.whole_list(index, tournament_lists.SUMMARIES, TournamentSummary))
    export = PlayerExport(
        rfc3339(now()),
        details_of(player),
        *_account_history(stores, player),
        list(acts),
        [msgspec.json.decode(message) for _, message in stores.inbox.after(id, START)],
        list(_scores(model, id)),
        [_tournament(stores, summary, id) for summary in summaries],
        list(model.whole_list(leagues.leagues_index(id), leagues.SUMMARIES, LeagueSummary)),
        list(_memberships(stores, summaries, id)),
        tables=[],
    )
    tables = list(model.ids(table_lists.tables_index(id), table_lists.SUMMARIES))
    # Once the reply has begun, it cannot say that the archive is away.
    markers = (stores.log.markers.find(stores.tables.stream(table)) for table in tables)
    stores.archive.require({marker.archive for marker in markers if marker})
    language = current_language()  # The pieces are made after the handler has returned.
    return with_last_list(
        export, ([msgspec.json.encode(language.run(_table, stores, one, id))] for one in tables)
    )


def _account_history(
    stores: Stores, player: Player
) -> tuple[list[PastName], list[ExportedToken], list[ExportedCode]]:
    names: list[PastName] = []
    tokens: dict[str, ExportedToken] = {}
    codes: dict[str, ExportedCode] = {}
    working = player.codes_at(now())
    for moment in stores.players.history(player.id):
        then, at = moment.state, moment.entry.at
        if not then.erased and (not names or names[-1].name != then.name):
            names.append(PastName(then.name, at))
        for digest in then.tokens.keys() - tokens.keys():
            token = then.tokens[digest].token
            tokens[digest] = ExportedToken(token.id, token.label, at, digest not in player.tokens)
        for digest in then.codes.keys() - codes.keys():
            code = then.codes[digest].code
            codes[digest] = ExportedCode(code.id, code.kind, code.label, at, digest in working)
    return names, list(tokens.values()), list(codes.values())


def _scores(model: Generation, player: str) -> Iterator[ExportedScores]:
    for game in registered_games():
        (tally,) = model.documents(scoreboards.TALLIES, [scoreboards.tally_id(game, player)], Tally)
        if tally:
            index = scoreboards.history_index(game, player)
            history = list(model.whole_list(index, scoreboards.RATING_CHANGES, RatingChange))
            sums = (tally.games, tally.wins, tally.points, shown(tally.rating))
            yield ExportedScores(game, *sums, history, *_figures(model, game, player))


def _figures(model: Generation, game: str, player: str) -> tuple[list[int], list[ExportedOpponent]]:
    (places,) = model.documents(figures.PLACES, [figures.places_id(game, player)], Counts)
    met = dict(model.every(figures.meetings_of(game, player), Counts))
    most_first = sorted(met, key=lambda id: (-sum(met[id].every), id))
    opponents = [ExportedOpponent(id, *(*met[id].every, 0, 0)[:3]) for id in most_first]
    return list(places.every) if places else [], opponents


def _tournament(stores: Stores, summary: TournamentSummary, player: str) -> ExportedTournament:
    entrant = stores.tournaments.load(summary.id).state.entrant_of(player)
    if entrant is None:
        return ExportedTournament(summary, None)
    view = entrant_view(entrant, stores.player)
    view.roster_name = shown_name_of(stores, entrant.row) if entrant.row else None
    return ExportedTournament(summary, view)


def _memberships(
    stores: Stores, tournaments: list[TournamentSummary], player: str
) -> Iterator[ExportedMembership]:
    plans = (stores.tournaments.load(one.id).state.plan for one in tournaments)
    for id in sorted({plan.league for plan in plans if plan.league}):
        for row in league_view(stores.leagues.load(id), {}, stores.players_among).standings:
            if player in row.players:
                yield ExportedMembership(id, row)


def _table(stores: Stores, id: str, player: str) -> ExportedTable:
    # A rebuild may replace the generation during a long export.
    (summary,) = stores.read_model.live().documents(table_lists.SUMMARIES, [id], TableSummary)
    assert summary, "a table is never deleted"
    personalise(summary, player, stores.player)
    if summary.status not in (Status.FINISHED, Status.ABANDONED):
        return ExportedTable(summary, None)
    entries = (stored.entry for stored in stores.log.read(stores.tables.stream(id)))
    moves = [ExportedMove(one.version, one.at, one.action) for one in entries if one.by == player]
    return ExportedTable(summary, moves)
