"""One open WebSocket: its frames, pings and close. One thread reads it, and any may write."""

import _thread
import logging
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from service.http.bodies import MAX_BODY

MAX_MESSAGE = MAX_BODY
PING_SECONDS = 15.0
"""The silence before a ping, and a client's time to take each piece of a message."""
SILENT_PINGS = 3
SPARE_FRAMES_A_MINUTE = 2000
"""Pings, pongs and a message's further fragments, which no limit on requests counts."""

_CLOSING_SECONDS = 1.0
_READ_BYTES = 2048

# The library would log each frame, cards and all, when the log's level is debug.
_NO_LOG = logging.Logger("websockets", logging.CRITICAL)


def frame_of(text: bytes) -> bytes:
    """A server's frames have no mask, so one can be sent to many clients."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class WebSocket:
    def __init__(self, connection: socket.socket) -> None:
        self.turn = threading.Lock()
        """Held to `offer` or `send`, so that frames go out whole and in order."""
        self.unsent = b""
        self.ending: Close | None = None
        self._connection = connection
        self._protocol = Protocol(Side.SERVER, max_size=MAX_MESSAGE, logger=_NO_LOG)
        self._is_writable, self._is_waiting = True, False
        self._spare_frames, self._counted_since = 0, time.monotonic()
        connection.settimeout(PING_SECONDS)

    def messages(self) -> Iterator[bytes]:
        """Each text message, until either side ends the connection."""
        parts: list[bytes] = []
        for frame in self._frames():
            if self.ending:
                return
            if frame.opcode is not Opcode.TEXT:
                self._count_spare_frame()
            if frame.opcode is Opcode.BINARY:
                self.end(CloseCode.UNSUPPORTED_DATA, "send JSON in text messages")
            elif frame.opcode is Opcode.TEXT or frame.opcode is Opcode.CONT:
                parts.append(bytes(frame.data))
                if frame.fin:
                    text, parts = b"".join(parts), []
                    if text.isascii() or _is_utf8(text):
                        yield text
                    else:
                        self.end(CloseCode.INVALID_DATA, "text must be UTF-8")

    def offer(self, frames: bytes) -> None:
        """Write as much as can be written with no wait, and keep the rest in `unsent`."""
        if self.unsent:
            self.unsent += frames
        elif self._is_writable:
            try:
                # The socket's own `send` would wait. Its timeout has made the descriptor one that
                # does not.
                self.unsent = frames[os.write(self._connection.fileno(), frames) :]
            except BlockingIOError:
                self.unsent = frames
            except OSError:
                self._drop()

    def send(self, frames: bytes = b"") -> None:
        """Write these and all that is unsent. A client that has stopped reading is dropped."""
        if frames:
            self.offer(frames)
        try:
            while self.unsent:
                sent = self._connection.send(self.unsent)
                self.unsent = self.unsent[sent:]
        except OSError:
            self._drop()

    def end(self, code: CloseCode, reason: str) -> None:
        """Stop `messages`, once the one in hand is answered. Any thread may call this."""
        if self.ending is None:
            self.ending = Close(code, reason)
            if self._is_waiting:
                _thread.start_new_thread(self._wake_reader, ())

    def close(self) -> None:
        """The reader's last call."""
        self._send_close()
        self._shut(socket.SHUT_WR)
        self._read_to_the_end()
        self._drop()

    def _wake_reader(self) -> None:
        """The client's answer to the close does that, if it sends one."""
        self._send_close()
        time.sleep(_CLOSING_SECONDS)
        self._shut(socket.SHUT_RD)

    def _send_close(self) -> None:
        if not self.turn.acquire(timeout=_CLOSING_SECONDS):
            self._drop()
            return
        try:
            if self._is_writable:
                self._connection.settimeout(_CLOSING_SECONDS)
                ending = self.ending or Close(CloseCode.INTERNAL_ERROR, "")
                self.send(Frame(Opcode.CLOSE, ending.serialize()).serialize(mask=False))
                self._is_writable = False
        finally:
            self.turn.release()

    def _receive(self, buffer: bytearray) -> int:
        self._is_waiting = True
        try:
            return 0 if self.ending else self._connection.recv_into(buffer)
        finally:
            self._is_waiting = False

    def _frames(self) -> Iterator[Frame]:
        protocol, buffer, silences = self._protocol, bytearray(_READ_BYTES), 0
        while not self.ending:
            try:
                size = self._receive(buffer)
            except TimeoutError:
                silences += 1
                if silences < SILENT_PINGS:
                    protocol.send_ping(b"")
                else:
                    self.end(CloseCode.POLICY_VIOLATION, "the client answers no ping")
            except OSError:
                self._drop()
            else:
                if not size:
                    self.end(CloseCode.GOING_AWAY, "")
                silences = 0
                protocol.receive_data(buffer[:size])
                if size == _READ_BYTES:
                    time.sleep(0)  # A client that sends without pause must not hold up the others.
            frames = protocol.events_received()
            for frame in frames:
                yield frame  # type: ignore[misc]
                if len(frames) > 1:
                    time.sleep(0)
            self._send_protocol_frames()

    def _send_protocol_frames(self) -> None:
        """Pings, pongs, and the close that answers a client's or refuses its bad frame."""
        if frames := self._protocol.data_to_send():
            with self.turn:
                self.send(b"".join(frames))
                if self._protocol.eof_sent:
                    self._is_writable = False
                    self.end(CloseCode.NORMAL_CLOSURE, "")

    def _count_spare_frame(self) -> None:
        if time.monotonic() - self._counted_since > 60:
            self._spare_frames, self._counted_since = 0, time.monotonic()
        self._spare_frames += 1
        if self._spare_frames > SPARE_FRAMES_A_MINUTE:
            self.end(CloseCode.POLICY_VIOLATION, "too many pings, pongs or fragments")

    def _read_to_the_end(self) -> None:
        """Closing with bytes unread resets the connection, and the client may lose the reason."""
        give_up, buffer = time.monotonic() + _CLOSING_SECONDS, bytearray(16 * _READ_BYTES)
        with suppress(OSError):
            self._connection.settimeout(_CLOSING_SECONDS)
            while time.monotonic() < give_up and self._connection.recv_into(buffer):
                time.sleep(0)

    def _drop(self) -> None:
        self._is_writable, self.unsent = False, b""
        self.ending = self.ending or Close(CloseCode.GOING_AWAY, "")
        self._shut(socket.SHUT_RDWR)

    def _shut(self, how: int) -> None:
        with suppress(OSError):
            self._connection.shutdown(how)


def _is_utf8(text: bytes) -> bool:
    try:
        text.decode()
    except UnicodeDecodeError:
        return False
    return True
