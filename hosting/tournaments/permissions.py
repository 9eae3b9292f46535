"""Who may decide what in a tournament."""

import hmac

from events.entries import derive
from events.ids import spelled
from hosting.operator import OPERATOR
from hosting.tournaments.refusals import NotHost, NotOfficial, TournamentOver
from hosting.tournaments.state import Entrant, Tournament, TournamentStatus
from languages import _

_CODE_LETTERS = 8
_CODE_LENGTHS = (_CODE_LETTERS, 16)
"""The first release's codes were longer, and some are on paper."""
_LOOK_ALIKES = str.maketrans("oilb", "0118")


def require_host(tournament: Tournament, by: str | None) -> None:
    if by not in (tournament.host, OPERATOR):
        raise NotHost(_("only the host of this tournament may do that"))


def require_official(tournament: Tournament, by: str | None) -> None:
    if by != OPERATOR and not tournament.is_official(by):
        raise NotOfficial(_("that is for the tournament's host and judges"))


def require_self_or_official(tournament: Tournament, entrant: Entrant, by: str | None) -> None:
    if by != entrant.player and not tournament.is_official(by):
        raise NotOfficial(_("only the entrant, the host or a judge may do that"))


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status is TournamentStatus.FINISHED:
        raise TournamentOver(
            _("this tournament has finished; its host can reopen it, or change its results")
        )


def invite_code(tournament_secret: bytes) -> str:
    return spelled(derive(tournament_secret, "invite"))


def claim_code(entrant: Entrant, player_secret: bytes) -> str:
    """It comes from the player's secret, since the tournament's record reveals its own."""
    return f"{entrant.id}-{_claim_secret(player_secret)[:_CODE_LETTERS]}"


def entrants_named_by(typed: str) -> list[str]:
    """The ids that a typed code may begin with."""
    code = _folded(typed)
    return [code[:-letters] for letters in _CODE_LENGTHS]


def is_claim_code(typed: str, entrant: Entrant, player_secret: bytes) -> bool:
    codes = (entrant.id + _claim_secret(player_secret)[:letters] for letters in _CODE_LENGTHS)
    return any(hmac.compare_digest(_folded(typed).encode(), _folded(one).encode()) for one in codes)


def _claim_secret(player_secret: bytes) -> str:
    return spelled(derive(player_secret, "claim"))


def _folded(code: str) -> str:
    """Without case, spaces or dashes, and with digits for the letters that look like them."""
    return "".join(filter(str.isalnum, code.lower())).translate(_LOOK_ALIKES)
