"""The routes that take the operator's key."""

from service.api.operator import actions, games, keys, players

ROUTES = (players.routes, games.routes, actions.routes, keys.routes)
