"""Who may decide what in a tournament."""

from events.entries import derive
from events.ids import spelled
from hosting.operator import OPERATOR
from hosting.tournaments.refusals import NotHost, NotOfficial, TournamentOver
from hosting.tournaments.state import Entrant, Tournament, TournamentStatus


def require_host(tournament: Tournament, by: str | None) -> None:
    if by not in (tournament.host, OPERATOR):
        raise NotHost("only the host of this tournament may do that")


def require_official(tournament: Tournament, by: str | None) -> None:
    if by != OPERATOR and not tournament.is_official(by):
        raise NotOfficial("that is for the tournament's host and judges")


def require_self_or_official(tournament: Tournament, entrant: Entrant, by: str | None) -> None:
    if by != entrant.player and not tournament.is_official(by):
        raise NotOfficial("only the entrant, the host or a judge may do that")


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status is TournamentStatus.FINISHED:
        raise TournamentOver("this tournament has finished; only its results can still be changed")


def invite_code(tournament_secret: bytes) -> str:
    return spelled(derive(tournament_secret, "invite"))


def claim_code(entrant: Entrant, player_secret: bytes) -> str:
    """It comes from the player's secret, since the tournament's record reveals its own."""
    return f"{entrant.id}-{spelled(derive(player_secret, 'claim'))}"
