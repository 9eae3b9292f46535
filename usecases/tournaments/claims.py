"""Hand a roster's row to the person who has its claim code."""

from events.ids import new_id
from events.moments import Moment
from hosting.players.commands import IssueToken
from hosting.players.decider import Player
from hosting.players.tokens import mint
from hosting.tournaments.commands import Claim
from hosting.tournaments.permissions import entrants_named_by, is_claim_code
from hosting.tournaments.refusals import BadClaimCode
from hosting.tournaments.state import Entrant, Tournament
from languages import _
from stores.stores import Stores
from usecases.context import Context
from usecases.players import SHORTEST_SECRET_KEY, SignUpClosed
from usecases.tournaments.commands import run


def claim(context: Context, id: str, code: str) -> tuple[Entrant, str | None]:
    """The entrant, and for a caller who is not signed in, a token for the roster's player."""
    stores, retry = context.stores, context.retry
    entrant, player = _code_holder(stores, stores.tournaments.load(id).state, code)
    if context.player:
        return run(context, id, Claim(entrant.id)).state.entrant(entrant.id), None
    if not context.policy.open_sign_up:
        raise SignUpClosed(_("open sign-up is closed; sign in, and claim with your own token"))
    nonce = retry.key if retry and len(retry.key) >= SHORTEST_SECRET_KEY else new_id()
    text, token = mint(player.id, player.secret, nonce)
    # The token is issued first, so that a claim that counts has always left one that works.
    # One whose claim is then refused is never shown to anyone.
    if entrant.unclaimed:
        stores.players.execute(player.id, IssueToken(token, make_room=True))
    moment = stores.tournaments.execute(id, Claim(entrant.id, token.id), player.id)
    return moment.state.entrant(entrant.id), text


def entrant_with_code(stores: Stores, id: str, code: str) -> Entrant:
    return _code_holder(stores, stores.tournaments.load(id).state, code)[0]


def _code_holder(
    stores: Stores, tournament: Tournament, typed: str
) -> tuple[Entrant, Moment[Player]]:
    for entrant in filter(None, map(tournament.entrants.get, entrants_named_by(typed))):
        player = stores.players.load(
            entrant.player if entrant.unclaimed else entrant.row or entrant.player
        )
        if is_claim_code(typed, entrant, player.secret):
            return entrant, player
    raise BadClaimCode(_("no entrant here has that claim code; check it with the host"))
