"""Who takes part: entering, claiming a roster's row, checking in, dropping and rejoining."""

from collections.abc import Sequence

from hosting.tournaments import commands
from hosting.tournaments.events import (
    AttendanceChanged,
    EntrantAdded,
    EntrantClaimed,
    EntrantInvited,
    Event,
    InvitationAccepted,
)
from hosting.tournaments.forfeits import unseated
from hosting.tournaments.permissions import (
    require_host,
    require_official,
    require_self_or_official,
    require_unfinished,
)
from hosting.tournaments.plan import Format, most_entrants
from hosting.tournaments.refusals import (
    AlreadyClaimed,
    AlreadyEntered,
    Disqualified,
    EntriesClosed,
    NotAccepted,
    NotInvited,
    TableInPlay,
    TournamentFull,
    TournamentLimit,
    WrongPlay,
)
from hosting.tournaments.state import Attendance, Entrant, Tournament
from languages import N_, _, ngettext

MAX_REJOINS = 30
DROPPED_IN_PLAY = N_("Dropped during the game")


def enter(state: Tournament, command: commands.Enter, by: str | None) -> list[Event]:
    if entrant := state.entrant_of(by):
        if entrant.invited_version and state.plan.check_in and not entrant.has_left:
            require_unfinished(state)
            return [InvitationAccepted(entrant.id)]
        return attend(state, entrant, by) if entrant.has_left or entrant.invited_version else []
    if by is None or (state.plan.invite_only and not command.invited and by != state.host):
        raise NotInvited(_("this tournament is by invitation; ask its host for the invite code"))
    return _added(state, [by], by)


def enter_bot(state: Tournament, command: commands.EnterBot, by: str | None) -> list[Event]:
    require_host(state, by)
    if state.plan.in_person:
        raise WrongPlay(_("a house bot cannot play in person"))
    return _added(state, [command.player], by, bot=command.bot)


def invite(state: Tournament, command: commands.InvitePlayer, by: str | None) -> list[Event]:
    require_host(state, by)
    if command.player == by:
        return enter(state, commands.Enter(), by)
    if not _added(state, [command.player], by):
        return []
    id = f"e{len(state.entrants) + 1}"
    return [
        EntrantAdded(id, command.player, None, Attendance.REGISTERED, False),
        EntrantInvited(id),
    ]


def enter_roster(state: Tournament, command: commands.EnterRoster, by: str | None) -> list[Event]:
    require_host(state, by)
    return _added(state, command.players, by, unclaimed=True)


def claim(state: Tournament, command: commands.Claim, by: str | None) -> list[Event]:
    """A code works once, so that the host who handed it out cannot look at that player's cards."""
    entrant = state.entrant(command.entrant)
    require_taking_part(entrant)
    if not entrant.unclaimed:
        if by == entrant.player and command.token in (None, entrant.claim_token):
            return []
        raise AlreadyClaimed(_("this claim code has been used; play with the token that it gave"))
    if by != entrant.player:
        if state.entrant_of(by):
            raise AlreadyEntered(_("you are already an entrant; ask the host to merge the two"))
        if not state.plan.in_person and state.table_of(entrant.id):
            raise TableInPlay(
                _(
                    "this entrant's table is in play; claim without a token to take the seat now, "
                    "or with yours when the table has ended"
                )
            )
    return [EntrantClaimed(entrant.id, str(by), command.token)]


def attend(state: Tournament, entrant: Entrant, by: str | None) -> list[Event]:
    """Check in or rejoin: be paired from the next round on, with nothing for those missed."""
    require_self_or_official(state, entrant, by)
    if entrant.status is Attendance.ACTIVE:
        return []
    if entrant.status is Attendance.DISQUALIFIED:
        raise Disqualified(
            _("this entrant is disqualified, until the host or a judge reinstates them")
        )
    require_unfinished(state)
    accepts = entrant.invited_version and by == entrant.player
    if not accepts:
        require_taking_part(entrant)
    if not any(entrant.id in round.entrants for round in state.rounds):
        _require_open(state, state.host if accepts else by)
    if entrant.status is Attendance.DROPPED:
        require_room(state, 1)
    accepted = [InvitationAccepted(entrant.id)] if accepts else []
    return [*accepted, AttendanceChanged(entrant.id, Attendance.ACTIVE)]


def check_in_all(state: Tournament, command: commands.CheckInAll, by: str | None) -> list[Event]:
    """All or none. Those who have left, or have yet to accept, are passed over."""
    require_official(state, by)
    entrants = map(state.entrant, dict.fromkeys(command.entrants))
    waiting = [one for one in entrants if one.status is Attendance.REGISTERED]
    return [event for one in waiting if not one.invited_version for event in attend(state, one, by)]


def drop(state: Tournament, entrant: Entrant, by: str | None, forfeit: bool = False) -> list[Event]:
    """Be paired no more. Without `forfeit`, a game in play goes on."""
    require_self_or_official(state, entrant, by)
    if entrant.has_left:
        return []
    require_unfinished(state)
    dropped = AttendanceChanged(entrant.id, Attendance.DROPPED)
    if not forfeit:
        return [dropped]
    require_official(state, by)
    return [dropped, *unseated(state, entrant.id, DROPPED_IN_PLAY)]


def require_taking_part(entrant: Entrant) -> None:
    """A merged row is nobody's, and an invited player's is not the host's to use."""
    if entrant.merged_into:
        raise AlreadyEntered(
            _(
                "{entrant} was a duplicate, and is now {kept}",
                entrant=entrant.id,
                kept=entrant.merged_into,
            )
        )
    if entrant.invited_version:
        raise NotAccepted(
            _("{entrant} has not accepted the invitation, and only they can", entrant=entrant.id)
        )


def require_rejoins_left(entrant: Entrant | None) -> None:
    """Callers check this limit, not the decider: logs from before the limit must still verify."""
    if entrant and entrant.status is Attendance.DROPPED and entrant.rejoins >= MAX_REJOINS:
        raise TournamentLimit(_("an entrant can rejoin at most {most} times", most=MAX_REJOINS))


def require_room(state: Tournament, wanted: int) -> None:
    room = state.plan.cap - state.headcount
    if wanted > room:
        raise TournamentFull(
            ngettext(
                "the cap is {count} entrant, which leaves room for {room}, not {wanted}",
                "the cap is {count} entrants, which leaves room for {room}, not {wanted}",
                state.plan.cap,
                room=room,
                wanted=wanted,
            )
        )


def _added(
    state: Tournament,
    players: Sequence[str],
    by: str | None,
    bot: str | None = None,
    unclaimed: bool = False,
) -> list[Event]:
    entered = {player for one in state.entrants.values() for player in (one.player, one.entered_as)}
    new = [player for player in dict.fromkeys(players) if player not in entered]
    if not new:
        return []
    _require_open(state, by)
    require_room(state, len(new))
    # Those who left keep their rows, so there is a limit beyond the cap.
    if len(state.entrants) + len(new) > (most := 2 * most_entrants(state.plan.format)):
        raise TournamentFull(_("at most {most} may enter, counting those who have left", most=most))
    status = Attendance.REGISTERED if state.plan.check_in and not bot else Attendance.ACTIVE
    return [
        EntrantAdded(f"e{number}", player, bot, status, unclaimed)
        for number, player in enumerate(new, len(state.entrants) + 1)
    ]


def _require_open(state: Tournament, by: str | None) -> None:
    require_unfinished(state)
    if not state.rounds:
        return
    last = state.rounds[-1]
    if last.stage is not Format.SWISS or last.number == state.plan.rounds or state.stopped:
        raise EntriesClosed(_("a late entrant can join only a swiss round, and none is left"))
    if not state.plan.late_entry and not state.is_official(by):
        raise EntriesClosed(_("this tournament has started, and takes no late entries"))
