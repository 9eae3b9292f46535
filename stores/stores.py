"""Everything that is kept in the log's Redis, ready to use. Making it opens no connection."""

from collections.abc import Sequence
from typing import Any

from redis import Redis

from events.agenda import Agenda
from events.feed import Feed
from events.finished import Finished
from events.log import Log
from events.repository import REMEMBERED, Repository
from events.uptime import Uptime
from hosting.leagues.decider import LeagueDecider
from hosting.operator import OPERATOR
from hosting.operator.acts import ActDecider
from hosting.operator.keys import OperatorKeysDecider
from hosting.players.accounts import AccountDecider
from hosting.players.decider import ERASED_NAME, Player, PlayerDecider
from hosting.results import ResultsDecider
from hosting.reviews import ReviewDecider
from hosting.signing.jws import Signer
from hosting.tables.decider import TableDecider
from hosting.tournaments.decider import TournamentDecider
from languages import N_
from stores.archive.archive import Archive
from stores.archive.files import Files
from stores.inbox import Inbox
from stores.keyring import Keyring
from stores.read_model import ReadModel
from stores.webhooks import Webhooks

PLAYER_MAX_AGE = 5.0
"""Seconds for which a player is remembered, where word of a change to them may go missing."""
HEARD_PLAYER_MAX_AGE = 120.0
"""The same in an API, once it has heard every change for that long."""

OPERATOR_NAME = N_("The operator")


class Stores:
    def __init__(
        self,
        redis: Redis,
        replicas: int = 0,
        tables_in_memory: int = REMEMBERED,
        signing_key: Signer | None = None,
        archive_files: Files | None = None,
    ) -> None:
        self.redis = redis
        self.player_max_age = PLAYER_MAX_AGE
        self.archive = Archive(archive_files)
        self.log = Log(redis, replicas, self.archive)
        self.finished = Finished(redis)
        self.feed = Feed(redis)
        self.agenda = Agenda(redis)
        self.uptime = Uptime(redis)
        self.read_model = ReadModel(redis)
        self.inbox = Inbox(redis)
        self.keyring = Keyring(self.log, signing_key)

        self.tables = Repository(self.log, TableDecider(), remember=tables_in_memory)
        self.players = Repository(self.log, PlayerDecider(), remember=10 * tables_in_memory)
        self.accounts = Repository(self.log, AccountDecider())
        self.results = Repository(self.log, ResultsDecider())
        self.tournaments = Repository(self.log, TournamentDecider(), remember=200)
        self.leagues = Repository(self.log, LeagueDecider(), remember=200)
        self.reviews = Repository(self.log, ReviewDecider(), remember=200)
        self.acts = Repository(self.log, ActDecider(), remember=100)
        self.operator_keys = Repository(self.log, OperatorKeysDecider())
        self.webhooks = Webhooks(self.log)
        every: list[Repository[Any]] = [
            *(self.tables, self.players, self.accounts, self.results, self.tournaments),
            self.leagues,
            self.reviews,
            *(self.acts, self.operator_keys, self.webhooks.streams, self.webhooks.register),
        ]
        every.append(self.keyring.repository)
        self.by_kind = {repository.decider.kind: repository for repository in every}

    def player(self, id: str) -> Player | None:
        moment = self.players.find(id, self.player_max_age)
        return moment.state if moment else None

    def players_among(self, ids: Sequence[str]) -> dict[str, Player]:
        found = self.players.find_all(ids, self.player_max_age)
        return {moment.id: moment.state for moment in found if moment}

    def name_of(self, id: str) -> str:
        """As it is stored, which is how a record has it. A reader gets `shown_name_of`."""
        if id == OPERATOR:
            return OPERATOR_NAME
        player = self.player(id)
        return player.name if player else ERASED_NAME
