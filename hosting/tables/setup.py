"""What a table is opened with. The log pins all of it."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from events.decider import plain
from events.moments import RulesMissing
from events.refusals import Conflict
from events.times import SECOND
from games.cards.library import CardLibrary, as_logged
from games.codec import read_options, rules_for, spelled_out
from games.protocol import AnyGame
from games.registry import UnknownGame, find_game
from languages import _

DAY = 24 * 60 * 60
MIN_CLOCK = 2
MAX_CLOCK = 14 * DAY
MAX_OPEN_SECONDS = 30 * DAY
MIN_REVEAL_SECONDS = 5
REVEAL_SECONDS_WITHOUT_CLOCK = 30


class GameNotInstalled(Conflict, RulesMissing, UnknownGame):
    """The table's game is not installed."""


class SeatSetup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Who has a seat at the start. With neither a player nor a bot, the seat is open.

    With both, it is a house bot that goes by a player's name, as in a tournament.
    """

    player: str | None = None
    bot: str | None = None
    reserved_for: str | None = None
    pledge: str | None = None


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    rules_version: int
    options: dict[str, Any]
    cards: dict[str, Any]
    places: tuple[SeatSetup, ...]
    seconds_per_prompt: int | None = None
    bot_pace_ms: int = 0
    private: bool = False
    open_seconds: int = DAY
    """How long the table waits for its seats to fill."""
    tournament: str | None = None
    rematch_of: str | None = None
    # A later term is unset unless it is chosen, so other tables' logs keep their bytes.
    unrated: bool | UnsetType = UNSET
    auto_pass: bool | UnsetType = UNSET

    def rules(self) -> AnyGame:
        """Raises `GameNotInstalled`, which is an `UnknownGame`, or `BadSetup`."""
        try:
            game = find_game(self.game, self.rules_version)
        except UnknownGame:
            raise GameNotInstalled(
                _(
                    "the game {game} is not installed in version {version} of its rules; the table "
                    "is kept until the operator installs it",
                    game=repr(self.game),
                    version=self.rules_version,
                )
            ) from None
        return rules_for(game, len(self.places), self.options, self.cards)

    @property
    def guests(self) -> list[str]:
        """The players who are invited by name. A rematch's kept seats are not invitations."""
        return [] if self.rematch_of else [p.reserved_for for p in self.places if p.reserved_for]

    @property
    def clock(self) -> int | None:
        return self.seconds_per_prompt * SECOND if self.seconds_per_prompt else None

    @property
    def reveal_wait(self) -> int:
        """How long pledged seats have to reveal. `verify` holds old logs to it too."""
        if self.clock is None:
            return REVEAL_SECONDS_WITHOUT_CLOCK * SECOND
        return max(self.clock // 2, MIN_REVEAL_SECONDS * SECOND)


def new_setup(
    library: CardLibrary, game_id: str, options: object, places: Sequence[SeatSetup], **terms: Any
) -> Setup:
    """A set-up with today's rules and cards, and every option spelled out."""
    game = find_game(game_id)
    chosen = read_options(game, options)
    return Setup(
        game=game.id,
        rules_version=game.rules_version,
        options=spelled_out(chosen),
        cards=plain(as_logged(game, library.find(game.id, chosen.card_set))),
        places=tuple(places),
        **terms,
    )
