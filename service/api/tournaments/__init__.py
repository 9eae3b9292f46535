"""The tournament routes."""

from service.api.tournaments import (
    creating,
    entrants,
    following,
    records,
    roster_files,
    rosters,
    rounds,
    rulings,
)

ROUTES = (
    creating.routes,
    following.routes,
    records.routes,
    entrants.routes,
    roster_files.routes,
    rosters.routes,
    rounds.routes,
    rulings.routes,
)
