"""The tournament routes."""

from service.api.tournaments import creating, entrants, following, records, rosters, rounds, rulings

ROUTES = (
    creating.routes,
    following.routes,
    records.routes,
    entrants.routes,
    rosters.routes,
    rounds.routes,
    rulings.routes,
)
