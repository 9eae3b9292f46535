"""A league's table: points by place in each tournament, added up."""

from collections import defaultdict

from msgspec import Struct

from hosting.leagues.state import League


class LeagueResult(Struct, frozen=True):
    """A member's place in one tournament. It is `counted` if it is among their best events."""

    tournament: str
    place: int
    points: int
    counted: bool


class LeagueStanding(Struct, frozen=True, kw_only=True):
    """Members with equal points share a rank. `events` counts the tournaments that they played."""

    rank: int
    member: str
    points: int
    events: int
    results: list[LeagueResult]


def standings_of(league: League) -> list[LeagueStanding]:
    results = {member: _results(league, places) for member, places in _places(league).items()}
    totals = {
        member: sum(one.points for one in own if one.counted) for member, own in results.items()
    }
    order = sorted(results, key=lambda member: (-totals[member], int(member[1:])))
    ranks: dict[int, int] = {}
    return [
        LeagueStanding(
            rank=ranks.setdefault(totals[member], position),
            member=member,
            points=totals[member],
            events=len(results[member]),
            results=results[member],
        )
        for position, member in enumerate(order, 1)
    ]


def _places(league: League) -> dict[str, dict[str, int]]:
    """By member and tournament. One who was there twice, as a merge may show, has the better."""
    places: dict[str, dict[str, int]] = defaultdict(dict)
    for tournament, placings in league.placings().items():
        for placing in placings:
            places[str(league.member_for(placing))].setdefault(tournament, placing.place)
    return places


def _results(league: League, places: dict[str, int]) -> list[LeagueResult]:
    scale = league.settings.points
    best = sorted(places, key=places.__getitem__)[: league.settings.best_events]
    return [
        LeagueResult(id, place, scale[place - 1] if place <= len(scale) else 0, id in best)
        for id, place in places.items()
    ]
