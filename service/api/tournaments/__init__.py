"""The tournament routes."""

from service.api.tournaments import (
    creating,
    entrants,
    following,
    records,
    results,
    roster_files,
    rosters,
    rounds,
    rows,
    rulings,
    settings,
)

ROUTES = (
    creating.routes,
    following.routes,
    settings.routes,
    records.routes,
    entrants.routes,
    roster_files.routes,
    rosters.routes,
    rows.routes,
    rounds.routes,
    results.routes,
    rulings.routes,
)
