"""A player's stream. It alone holds their name and user id, so erasure leaves other logs whole."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.decider import Context, Decider
from events.entries import Entry
from events.refusals import Conflict, Forbidden, NotFound
from hosting.players.accounts import account_id
from hosting.players.codes import MAX_LINKS, Code, HeldCode, SignInCodeKind
from hosting.players.commands import (
    ChangeProfile,
    Erase,
    IssueCode,
    IssueToken,
    Moderate,
    PlayerCommand,
    RevokeCode,
    RevokeToken,
    SetUserId,
    SignUp,
    UseCode,
)
from hosting.players.events import (
    BanSet,
    CodeIssued,
    CodeRevoked,
    NameLockSet,
    PlayerErased,
    PlayerEvent,
    ProfileSet,
    TokenIssued,
    TokenRevoked,
    UserIdSet,
)
from hosting.players.tokens import Token
from languages import N_, _

MAX_TOKENS = 100
ERASED_NAME = N_("Erased player")


class TooManyTokens(Conflict):
    """The player has as many tokens as one may."""


class Banned(Forbidden):
    """The operator has banned the player."""

    def __init__(self, detail: str = "") -> None:
        super().__init__(detail or _("the operator of this service has banned this player"))


class NameLocked(Forbidden):
    """The operator has locked the player's name."""


class BadSignInCode(Forbidden):
    """The sign-in code does not work."""

    def __init__(self) -> None:
        super().__init__(_("that code is mistyped, used, expired or revoked"))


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
    user_id: str | None = None
    account: str | None = None
    """The digest of the user id. It outlives an erasure, as the account's own stream does."""
    name_locked: bool = False
    banned: bool = False
    codes: dict[str, HeldCode] = {}
    """By digest. Some may have lapsed: see `codes_at`."""

    @property
    def is_gone(self) -> bool:
        return self.erased or self.banned

    def codes_at(self, time: int) -> dict[str, HeldCode]:
        """Those that work. A link ends with its token, so a lost device leaves no way back in."""
        tokens = {held.token.id for held in self.tokens.values()}
        return {
            digest: held
            for digest, held in self.codes.items()
            if held.expires_at is None or (time < held.expires_at and held.code.made_with in tokens)
        }


class PlayerDecider(Decider[Player]):
    kind = "player"
    not_found = N_("there is no player {id}")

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
                ban = [BanSet(True)] if state.banned else []
                return None if state.erased else [PlayerErased(state.account), *ban]
            case Moderate():
                return _moderate(state, command) or None
            case _ if state.erased:
                raise NotFound(_("this player was erased"))
            case _ if state.banned:
                raise Banned
            case SetUserId(user_id):
                return None if user_id == state.user_id else [UserIdSet(user_id)]
            case ChangeProfile(name) if state.name_locked and name not in (None, state.name):
                raise NameLocked(
                    _("the operator has locked your name, and only they can change it")
                )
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
            case IssueCode(code):
                return _issue_code(state.codes_at(context.at), code)
            case UseCode():
                return _use_code(state, command, context.at)
            case RevokeCode(code_id):
                held = any(held.code.id == code_id for held in state.codes.values())
                return [CodeRevoked(code_id)] if held else None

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
                case CodeIssued(code):
                    codes = player.codes_at(context.at) | {code.digest: HeldCode(code, context.at)}
                    player = replace(player, codes=codes)
                case CodeRevoked(code_id):
                    codes = {d: c for d, c in player.codes.items() if c.code.id != code_id}
                    player = replace(player, codes=codes)
                case PlayerErased(account):
                    player = replace(player, erased=True, account=account)
                case UserIdSet(user_id):
                    player = replace(player, user_id=user_id, account=account_id(user_id))
                case NameLockSet(locked):
                    player = replace(player, name_locked=locked)
                case BanSet(banned):
                    player = replace(player, banned=banned)
        return player

    def erases(self, command: PlayerCommand) -> bool:
        return isinstance(command, Erase)


def _moderate(player: Player, command: Moderate) -> list[PlayerEvent]:
    if player.erased and (command.name or command.name_locked):
        raise NotFound(_("this player was erased, and has no name to change or lock"))
    events: list[PlayerEvent] = []
    if command.name and command.name != player.name:
        events.append(ProfileSet(command.name, player.outside_bot))
    if command.name_locked not in (None, player.name_locked):
        events.append(NameLockSet(not player.name_locked))
    if command.banned not in (None, player.banned):
        events.append(BanSet(not player.banned))
    return events


def _issue(player: Player, command: IssueToken) -> list[PlayerEvent] | None:
    if command.token.digest in player.tokens:
        return None
    if len(player.tokens) < MAX_TOKENS:
        return [TokenIssued(command.token)]
    if not command.make_room:
        raise TooManyTokens(
            _("a player has at most {most} tokens; revoke one first", most=MAX_TOKENS)
        )
    oldest = next(iter(player.tokens.values()))
    return [TokenRevoked(oldest.token.id), TokenIssued(command.token)]


def _issue_code(working: dict[str, HeldCode], code: Code) -> list[PlayerEvent] | None:
    if code.digest in working:
        return None
    alike = [held.code for held in working.values() if held.code.kind is code.kind]
    if len(alike) < (MAX_LINKS if code.kind is SignInCodeKind.LINK else 1):
        return [CodeIssued(code)]
    return [CodeRevoked(alike[0].id), CodeIssued(code)]


def _use_code(player: Player, command: UseCode, at: int) -> list[PlayerEvent] | None:
    if command.token.digest in player.tokens:
        return None
    if (held := player.codes_at(at).get(command.digest)) is None:
        raise BadSignInCode
    token = replace(command.token, label=held.code.label or command.token.label)
    spent = [CodeRevoked(held.code.id)] if held.code.kind is SignInCodeKind.LINK else []
    return [*spent, *(_issue(player, IssueToken(token, make_room=True)) or [])]
