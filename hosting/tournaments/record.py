"""A tournament's record, and the check of its pairings, games and standings."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from msgspec import UNSET, UnsetType

from events.decider import plain
from events.entries import FORMAT, Entry
from events.moments import Moment
from games.registry import UnknownGame, find_game
from hosting.records.differences import difference
from hosting.records.faults import Unreadable, Unsound
from hosting.records.format import Record, TableRecord
from hosting.records.logs import Document, checked_log, names_in, require_summary
from hosting.records.tables import check_table
from hosting.tables.commands import EndTable
from hosting.tables.decider import command_of as table_command_of
from hosting.tables.state import Presence, Table
from hosting.tournaments.commands import Command, CreateTournament
from hosting.tournaments.decider import TournamentDecider, command_of, round_paired_in
from hosting.tournaments.earlier_pairings import KEPT_PAIRINGS, EarlierPairing
from hosting.tournaments.pairing import PAIRING_VERSION
from hosting.tournaments.plan import RULES_VERSION
from hosting.tournaments.progress import outcome_of
from hosting.tournaments.standings import Standing, standings_of
from hosting.tournaments.state import RoundTable, Tournament, TournamentStatus


class TournamentRecord(Record, kw_only=True, tag="tournament"):
    """A finished tournament's whole log, and its games' records, for `sobremesa verify`.

    `seed` keys the log's hashes. The seed of the pairings is in the first entry. One that was
    played in person has no tables, and its `results` say that they are `reported`.
    """

    entrants: dict[str, str]
    standings: list[Standing]
    results: Literal["reported"] | UnsetType = UNSET
    entries: Sequence[Entry]
    tables: Sequence[TableRecord]


def tournament_record(
    moment: Moment[Tournament], entries: Iterable[Entry], name_of: Callable[[str], str]
) -> TournamentRecord:
    """All but the tables, which are too many to hold at once."""
    tournament = moment.state
    entrants = {one.id: one.player for one in tournament.entrants.values()}
    players = {tournament.host, *tournament.former_hosts, *tournament.judges, *entrants.values()}
    return TournamentRecord(
        format=FORMAT,
        id=tournament.id,
        seed=moment.secret.hex(),
        unchecked_names={player: name_of(player) for player in sorted(players)},
        entrants=entrants,
        standings=standings_of(tournament),
        results="reported" if tournament.plan.in_person else UNSET,
        entries=list(entries),
        tables=(),
    )


def check_tournament(record: Document) -> Moment[Tournament]:
    """The tournament at its end. Deciding each entry again makes each pairing again.

    Raises `Unsound`, or `Unreadable` if it needs a later release or a game that is not installed.
    """
    collected_at: dict[str, int] = {}
    playing: set[str] = set()
    for last in checked_log(TournamentDecider(), vetted_command, record):
        collected_at |= dict.fromkeys(playing, last.version)
        playing = {table.id for table in last.state.in_play}
    tournament, stream = last.state, f"{TournamentDecider.kind}:{last.id}"
    if tournament.status is not TournamentStatus.FINISHED:
        raise Unsound(stream, last.version + 1, "it is missing: the log stops before the end")

    tables, games = tournament.dealt_tables(), record.get("tables")
    if not isinstance(games, list) or len(games) != len(tables):
        raise Unsound(stream, last.version, f"the record should hold {len(tables)} tables")
    for table, game in zip(tables, games, strict=True):
        if fault := _fault_in(check_table(game), table, tournament):
            raise Unsound(stream, collected_at[table.id], f"table {table.id} {fault}")

    expected = tournament_record(last, (), names_in(record))
    require_summary(record, expected, stream, last.version, "entries", "tables")
    return last


def has_earlier_pairings(tournament: Tournament) -> bool:
    """Whether some round could only be held to the rules of seating, and not paired again."""
    versions = {round.pairing_version for round in tournament.rounds}
    return not versions <= {PAIRING_VERSION, *KEPT_PAIRINGS}


def vetted_command(entry: Entry) -> Command | EarlierPairing:
    command = command_of(entry)
    if (round := round_paired_in(entry)) and round.pairing_version > PAIRING_VERSION:
        raise Unreadable(f"round {round.number} was paired by a newer release; upgrade")
    if isinstance(command, CreateTournament):
        plan = command.plan
        if plan.rules_version not in range(1, RULES_VERSION + 1):
            raise Unreadable(
                f"this release lacks version {plan.rules_version} of the tournament rules"
            )
        try:
            find_game(plan.setup.game, plan.setup.rules_version)
        except UnknownGame as error:
            raise Unreadable(str(error)) from error
    return command


def _fault_in(game: Moment[Table], table: RoundTable, tournament: Tournament) -> str | None:
    """How a game that is sound in itself differs from what the tournament made of it."""
    if game.id != table.id:
        return f"is missing, and table {game.id} is in its place"
    if fault := difference(plain(game.state.setup), plain(tournament.setup_of(table))):
        return f"was not opened as it was paired: {fault}"
    if fault := difference(plain(table.outcome), plain(outcome_of(game))):
        return f"did not end as the tournament has it: {fault}"
    if _was_stopped(game) and not table.ended:
        return "was ended early, but no ruling says so"
    idle = set(range(len(table.entrants))) - game.state.moved if table.ended else set()
    if game.state.forfeited - set(table.forfeits) - idle:
        return "has a forfeit, but no ruling says so"
    return None


def _was_stopped(game: Moment[Table]) -> bool:
    """Whether it was voided, or cut short while two seats or more were still in the game."""
    left = sum(seat.presence is not Presence.RESIGNED for seat in game.state.seats)
    return isinstance(table_command_of(game.entry), EndTable) or (game.state.cut_short and left > 1)
