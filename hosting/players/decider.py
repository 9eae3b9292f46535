"""A player's stream. It alone holds their name, so erasing it leaves every other log whole."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.decider import Context, Decider
from events.entries import Entry
from events.refusals import Conflict, NotFound
from games.shapes import snake_case
from hosting.players.tokens import Token

MAX_TOKENS = 100
ERASED_NAME = "Erased player"


class TooManyTokens(Conflict):
    """The player has as many tokens as one may."""


class HeldToken(Struct, frozen=True):
    token: Token
    issued_at: int


class Player(Struct, frozen=True):
    id: str
    name: str
    created_at: int
    outside_bot: bool = False
    erased: bool = False
    tokens: dict[str, HeldToken] = {}
    """By digest."""


class _Tagged(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class SignUp(_Tagged, frozen=True):
    """Does nothing for a player who exists. `name` has passed `clean_name`."""

    name: str
    outside_bot: bool = False
    token: Token | None = None


class ChangeProfile(_Tagged, frozen=True):
    name: str | None = None
    outside_bot: bool | None = None


class IssueToken(_Tagged, frozen=True):
    """With `make_room`, the oldest token is revoked if the player has too many."""

    token: Token
    make_room: bool = False


class RevokeToken(_Tagged, frozen=True):
    token_id: str


class Erase(_Tagged, frozen=True):
    pass


class ProfileSet(_Tagged, frozen=True):
    name: str
    outside_bot: bool


class TokenIssued(_Tagged, frozen=True):
    token: Token


class TokenRevoked(_Tagged, frozen=True):
    token_id: str


class PlayerErased(_Tagged, frozen=True):
    pass


PlayerCommand = SignUp | ChangeProfile | IssueToken | RevokeToken | Erase
PlayerEvent = ProfileSet | TokenIssued | TokenRevoked | PlayerErased


class PlayerDecider(Decider[Player]):
    kind = "player"

    def decide(
        self, state: Player | None, command: PlayerCommand, context: Context
    ) -> Sequence[PlayerEvent] | None:
        if state is None:
            if not isinstance(command, SignUp):
                return None
            issued = [TokenIssued(command.token)] if command.token else []
            return [ProfileSet(command.name, command.outside_bot), *issued]
        match command:
            case SignUp():
                return None
            case Erase():
                return None if state.erased else [PlayerErased()]
            case _ if state.erased:
                raise NotFound("this player was erased")
            case ChangeProfile(name, outside_bot):
                now = ProfileSet(state.name, state.outside_bot)
                wanted = ProfileSet(
                    name or now.name, now.outside_bot if outside_bot is None else outside_bot
                )
                return None if wanted == now else [wanted]
            case IssueToken():
                return _issue(state, command)
            case RevokeToken(token_id):
                held = any(held.token.id == token_id for held in state.tokens.values())
                return [TokenRevoked(token_id)] if held else None

    def evolve(self, state: Player | None, entry: Entry, context: Context) -> Player:
        player = state or Player(context.id, ERASED_NAME, context.at)
        for event in msgspec.convert(entry.events, list[PlayerEvent]):
            match event:
                case ProfileSet(name, outside_bot):
                    player = replace(player, name=name, outside_bot=outside_bot)
                case TokenIssued(token):
                    tokens = player.tokens | {token.digest: HeldToken(token, context.at)}
                    player = replace(player, tokens=tokens)
                case TokenRevoked(token_id):
                    tokens = {d: t for d, t in player.tokens.items() if t.token.id != token_id}
                    player = replace(player, tokens=tokens)
                case PlayerErased():
                    player = replace(player, erased=True)
        return player

    def erases(self, command: PlayerCommand) -> bool:
        return isinstance(command, Erase)


def _issue(player: Player, command: IssueToken) -> list[PlayerEvent] | None:
    if command.token.digest in player.tokens:
        return None
    if len(player.tokens) < MAX_TOKENS:
        return [TokenIssued(command.token)]
    if not command.make_room:
        raise TooManyTokens(f"a player has at most {MAX_TOKENS} tokens; revoke one first")
    oldest = next(iter(player.tokens.values()))
    return [TokenRevoked(oldest.token.id), TokenIssued(command.token)]
