"""The routes that take the operator's key."""

from service.api.operator import actions, games, keys, players, webhooks

ROUTES = (players.routes, games.routes, actions.routes, keys.routes, webhooks.routes)
