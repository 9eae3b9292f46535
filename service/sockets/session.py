"""One client's socket: answer its messages in order, as the routes would."""

import _thread
from time import perf_counter
from typing import Any

import msgspec
from websockets.frames import CloseCode

from events.refusals import Refusal
from languages import Language, _
from service import metrics
from service.api.followers import NoticeFollower, TableFollower, TournamentFollower
from service.api.play import answer_prompt
from service.http.bodies import parse_json
from service.http.calls import Call
from service.http.forms import Form
from service.http.problems import TryLater, Unauthorized, Unavailable, problem_of, refusal_of
from service.sockets import messages
from service.sockets.follows import Follows, Target
from service.sockets.messages import SocketError, SocketOk
from service.sockets.websocket import WebSocket, frame_of

_encode = msgspec.json.Encoder().encode


class Session:
    def __init__(self, call: Call, request_id: str, socket: WebSocket, language: Language) -> None:
        self._in_language = language.run
        self._call, self._request_id, self._socket = call, request_id, socket
        self._follows = Follows(
            call, socket, lambda ref, error: language.run(self._follow_failed, ref, error)
        )
        self._held: Target | None = None

    def run(self) -> None:
        hub = self._call.services.hub
        with hub.connected(self._call.player, self._check_soon):
            try:
                self._in_language(self._check)
                for text in self._socket.messages():
                    self._in_language(self._answer, text)
            finally:
                self._follows.stop_all()
                self._socket.close()

    def _answer(self, text: bytes) -> None:
        began, op, ref, status, self._held = perf_counter(), "", None, 200, None
        answer: SocketOk | SocketError
        try:
            try:
                ref = messages.ref_of(message := parse_json(text))
                op = messages.op_of(message)
            finally:
                # Counted whatever it holds, but read first, so that a refusal has its ref.
                self._call.limits.count_request(self._call.who)
            self._call.require_valid_caller()
            answer = self._do(messages.load(op, message), ref)
        except Exception as error:
            answer = self._error(ref, self._refusal(error, op))
            status = answer.problem.status
        metrics.count("SOCKET", op, str(status), perf_counter() - began)
        self._follows.answer(frame_of(_encode(answer)), self._held)

    def _do(self, request: Form, ref: Any) -> SocketOk:
        call = self._call
        follower: TableFollower | TournamentFollower | NoticeFollower
        match request:
            case messages.SocketAct():
                self._require_player()
                self._held = ("table", request.table)
                self._follows.hold(self._held)
                return SocketOk(ref, answer_prompt(call, request.table, request).version)
            case messages.SocketFollowTable():
                prompts_only = request.views == "prompts"
                follower = TableFollower(
                    call, request.table, request, request.after or 0, prompts_only
                )
                done = SocketOk(ref, follower.first_version)
            case messages.SocketFollowTournament():
                follower = TournamentFollower(call, request.tournament, str(request.after))
                done = SocketOk(ref, follower.first_version)
            case messages.SocketFollowNotices():
                self._require_player()
                follower = NoticeFollower(call, request.after)
                done = SocketOk(ref, after=follower.after)
            case messages.SocketUnfollow():
                self._follows.stop(messages.target_of(request.loaded))
                return SocketOk(ref)
            case _:
                return SocketOk(ref)
        self._held = messages.target_of(request.loaded)
        self._follows.start(self._held, ref, follower)
        return done

    def _require_player(self) -> None:
        if self._call.player is None:
            raise Unauthorized(
                _(
                    "send a player's token as: Authorization: Bearer TOKEN, or ?ticket=, as the "
                    "socket opens"
                )
            )

    def _refusal(self, error: Exception, op: str) -> Refusal:
        return refusal_of(error, f"socket {op}", self._request_id)  # untranslated: for the log.

    def _error(self, ref: Any, refusal: Refusal) -> SocketError:
        error = SocketError(ref, problem_of(refusal, self._request_id))
        if isinstance(refusal, TryLater):
            error.retry_after = refusal.seconds
        return error

    def _follow_failed(self, ref: Any, error: Exception) -> bytes:
        refusal = self._refusal(error, "follow")
        if isinstance(refusal, Unavailable):
            # Every client knows how to reconnect, and another process may be able to go on.
            # untranslated: a close frame is for programs.
            self._socket.end(CloseCode.TRY_AGAIN_LATER, "the game store is away")
            return b""
        self._check_soon()
        return frame_of(_encode(self._error(ref, refusal)))

    def _check_soon(self) -> None:
        _thread.start_new_thread(self._in_language, (self._check,))

    def _check(self) -> None:
        """End the socket if the process is stopping, or its caller is no longer welcome."""
        if self._call.services.hub.closed.is_set():
            # untranslated: a close frame is for programs.
            self._socket.end(CloseCode.GOING_AWAY, "the process is stopping")
            return
        try:
            self._call.require_valid_caller()
        except Exception as error:
            refusal = self._refusal(error, "")
            if not isinstance(refusal, Unavailable) and not self._socket.ending:
                self._follows.answer(frame_of(_encode(self._error(None, refusal))), None)
                self._socket.end(CloseCode.POLICY_VIOLATION, refusal.code())
