"""What the games of a match add up to. `sobremesa arena --json` prints a `Report`."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, median

from msgspec import Struct

from bots.match import Outcome, Showing

_Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    """A share of the wins, with its 95% interval."""

    win_share: float
    low: float
    high: float


class BotShare(Share, frozen=True):
    bot: str
    mean_points: float
    ms_per_decision: float


class SeatShare(Share, frozen=True):
    seat: int


class CharacterShare(Share, frozen=True):
    character: str
    games: int


class Length(Struct, frozen=True):
    """The number of actions in a game."""

    shortest: int
    median: float
    mean: float
    longest: int


class Report(Struct, frozen=True):
    games: int
    actions: int
    seconds: float
    seats: list[BotShare]
    length: Length
    stalled: int
    by_seat: list[SeatShare]
    by_character: list[CharacterShare]


def wilson(wins: float, games: int) -> tuple[float, float, float]:
    """The share and Wilson's 95% interval, which stays accurate near 0 and 1 and for few games."""
    share = wins / games
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * math.sqrt(games * share * (1 - share) + _Z**2 / 4) / (games + _Z**2)
    return share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))


def report(bots: Sequence[str], outcomes: Sequence[Outcome], seconds: float) -> Report:
    lengths = [outcome.actions for outcome in outcomes]
    showings = [showing for outcome in outcomes for showing in outcome.showings]
    return Report(
        games=len(outcomes),
        actions=sum(lengths),
        seconds=seconds,
        seats=[
            _bot_share(bot, [outcome.showings[index] for outcome in outcomes])
            for index, bot in enumerate(bots)
        ],
        length=Length(min(lengths), median(lengths), fmean(lengths), max(lengths)),
        stalled=sum(outcome.stalled for outcome in outcomes),
        by_seat=[
            SeatShare(*_share([showing for showing in showings if showing.seat == seat]), seat)
            for seat in range(len(bots))
        ],
        by_character=[
            _character_share(role, [showing for showing in showings if showing.role == role])
            for role in sorted({showing.role for showing in showings if showing.role})
        ],
    )


def _share(showings: Sequence[Showing]) -> tuple[float, float, float]:
    return wilson(math.fsum(showing.win for showing in showings), len(showings))


def _bot_share(bot: str, showings: Sequence[Showing]) -> BotShare:
    decisions = sum(showing.decisions for showing in showings)
    cpu_seconds = sum(showing.cpu_seconds for showing in showings)
    return BotShare(
        *_share(showings),
        bot=bot,
        mean_points=fmean(showing.points for showing in showings),
        ms_per_decision=1000 * cpu_seconds / max(decisions, 1),
    )


def _character_share(character: str, showings: Sequence[Showing]) -> CharacterShare:
    return CharacterShare(*_share(showings), character=character, games=len(showings))
