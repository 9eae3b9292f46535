"""Names as a reader is shown them. Those that the service made up are stored in English."""

from hosting.operator import OPERATOR
from hosting.players.decider import ERASED_NAME, Player
from languages import _
from stores.stores import OPERATOR_NAME, Stores


def shown_name(player: Player | None) -> str:
    return _(ERASED_NAME) if player is None or player.erased else player.name


def shown_name_of(stores: Stores, id: str) -> str:
    return _(OPERATOR_NAME) if id == OPERATOR else shown_name(stores.player(id))
