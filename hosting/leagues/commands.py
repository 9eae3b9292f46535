"""What can be asked of a league, what its log records, and why it refuses."""

from msgspec import Struct

from events.refusals import Conflict, Forbidden, Invalid
from games.shapes import snake_case
from hosting.leagues.state import LeagueSettings, Placing


class NotLeagueHost(Forbidden):
    """Only the league's host may do this."""


class LeagueLimit(Conflict):
    """The league has as many of these as one may."""


class InvalidLeague(Invalid):
    """That does not fit the league."""


class _Tagged(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class CreateLeague(_Tagged, frozen=True):
    settings: LeagueSettings


class ChangeLeague(_Tagged, frozen=True):
    settings: LeagueSettings
    host: str


class AddTournament(_Tagged, frozen=True):
    tournament: str
    game: str


class CountTournament(_Tagged, frozen=True):
    """`placings` is null for one that no longer counts, such as one that was reopened.

    `namesakes` has, for a placing's last player, the member who has the same name.
    """

    tournament: str
    name: str
    placings: tuple[Placing, ...] | None
    namesakes: dict[str, str]


class MergeMembers(_Tagged, frozen=True):
    member: str
    into: str


class SplitMember(_Tagged, frozen=True):
    """The person who was counted as `member` in this tournament is someone else."""

    member: str
    tournament: str


class LeagueSet(_Tagged, frozen=True):
    settings: LeagueSettings
    host: str


class TournamentAdded(_Tagged, frozen=True):
    tournament: str


class TournamentCounted(_Tagged, frozen=True):
    tournament: str
    name: str
    placings: tuple[Placing, ...] | None


class PlayersLinked(_Tagged, frozen=True):
    """These players are this member from now on, whoever they were before."""

    member: str
    players: tuple[str, ...]


LeagueCommand = (
    CreateLeague | ChangeLeague | AddTournament | CountTournament | MergeMembers | SplitMember
)
LeagueEvent = LeagueSet | TournamentAdded | TournamentCounted | PlayersLinked
