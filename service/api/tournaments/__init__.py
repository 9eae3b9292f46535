"""The tournament routes."""

from service.api.tournaments import creating, entrants, following, rosters, rounds, rulings

ROUTES = (
    creating.routes,
    following.routes,
    entrants.routes,
    rosters.routes,
    rounds.routes,
    rulings.routes,
)
