"""Names as a reader is shown them. Those that the service made up are stored in English."""

import re

from bots.roster import BOT_NAMES
from hosting.operator import OPERATOR
from hosting.players.decider import ERASED_NAME, Player
from languages import _, pgettext
from languages.caching import cached_by_language
from stores.stores import OPERATOR_NAME, Stores

_KINDS = "|".join(bot.capitalize() for bot in BOT_NAMES)
_USUAL_BOT_NAME = re.compile(rf"(?P<bot>{_KINDS}) bot (?P<number>[1-9][0-9]*)")


@cached_by_language(256)
def bot_name(bot: str, seat: int) -> str:
    # untranslated: a bot from another package has only its id.
    kind = _(BOT_NAMES[bot]) if bot in BOT_NAMES else f"{bot.capitalize()} bot"
    return pgettext("a house bot's name", "{bot} {number}", bot=kind, number=seat + 1)


def shown_name(player: Player | None) -> str:
    if player is None or player.erased:
        return _(ERASED_NAME)
    # A tournament's house bot is a player who has no token, named as it was entered.
    if not player.tokens and (usual := _USUAL_BOT_NAME.fullmatch(player.name)):
        return bot_name(usual["bot"].lower(), int(usual["number"]) - 1)
    return player.name


def shown_name_of(stores: Stores, id: str) -> str:
    return _(OPERATOR_NAME) if id == OPERATOR else shown_name(stores.player(id))
