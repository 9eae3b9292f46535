"""The names in logs and replies. Each comes from a class's name, so a rename would change it."""

from typing import get_args

from tests.kept.promises.names import modules_of


def take():
    from projections.inbox import Message

    from events.refusals import Refusal
    from games.registry import registered_games
    from hosting import reviews
    from hosting.leagues.commands import LeagueCommand, LeagueEvent
    from hosting.operator import acts, keys
    from hosting.players import accounts
    from hosting.players.decider import PlayerCommand, PlayerEvent
    from hosting.results import ResultEvent
    from hosting.signing import keyring
    from hosting.tables import commands as table_commands
    from hosting.tables.events import TABLE_EVENTS
    from hosting.tournaments import commands as tournament_commands
    from hosting.tournaments.decider import EVENTS as TOURNAMENT_EVENTS
    from hosting.webhooks import commands as webhook_commands
    from hosting.webhooks import register
    from hosting.webhooks.events import EVENTS as WEBHOOK_EVENTS

    list(modules_of(["hosting", "projections", "service.api", "service.http"]))
    families = {
        "table commands": table_commands.COMMANDS,
        "table events": TABLE_EVENTS,
        "tournament commands": tournament_commands.COMMANDS,
        "tournament events": TOURNAMENT_EVENTS,
        "league commands": get_args(LeagueCommand),
        "league events": get_args(LeagueEvent),
        "player commands": get_args(PlayerCommand),
        "player events": get_args(PlayerEvent),
        "account commands": [accounts.LinkPlayer],
        "account events": [accounts.PlayerLinked],
        "keyring commands": [keyring.PublishKey, keyring.ReplaceKey],
        "keyring events": [keyring.KeyPublished],
        "review commands": get_args(reviews.ReviewCommand),
        "review events": reviews.REVIEW_EVENTS,
        "result events": get_args(ResultEvent),
        "webhook commands": [*webhook_commands.COMMANDS, register.SetListed],
        "webhook events": [*WEBHOOK_EVENTS, register.WebhooksListed],
        "act commands": get_args(acts.ActCommand),
        "act events": get_args(acts.ActEvent),
        "operator key commands": get_args(keys.KeyCommand),
        "operator key events": get_args(keys.KeyEvent),
        "notices": [kind for kind in below(Message) if not kind.__subclasses__()],
    }
    for game in registered_games().values():
        families[f"{game.id} actions"] = game.action_types
        families[f"{game.id} events"] = game.event_types
    return {
        family: sorted(kind.__struct_config__.tag for kind in kinds)
        for family, kinds in families.items()
    } | {"refusals": sorted({kind.code() for kind in below(Refusal)})}


def below(kind):
    return [one for child in kind.__subclasses__() for one in (child, *below(child))]


def losses(then, now):
    for family, names in then.items():
        yield from (
            f"{family}: {name} is gone" for name in names if name not in now.get(family, ())
        )
