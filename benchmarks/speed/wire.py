"""The least HTTP and WebSocket that a load generator needs, so that it costs little itself."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, Self
from urllib.parse import urlsplit

import msgspec


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.token = ""

    @classmethod
    async def to(cls, url: str, token: str = "") -> Self:
        address = urlsplit(url)
        connection = cls(
            *await asyncio.open_connection(address.hostname, address.port, limit=1 << 22)
        )
        connection.token = token
        return connection

    def close(self) -> None:
        self._writer.close()

    async def ask(self, method: str, path: str, body: object = None, headers: str = "") -> bytes:
        """The body of a reply, which must be a success."""
        data = (
            body if isinstance(body, bytes) else b"" if body is None else msgspec.json.encode(body)
        )
        head = await self._send(method, path, f"Content-Length: {len(data)}\r\n{headers}", data)
        length = head.partition(b"\r\nContent-Length: ")[2].partition(b"\r\n")[0]
        reply = await self._reader.readexactly(int(length or 0))
        if head[9:10] != b"2":
            raise RuntimeError(f"{method} {path}: {head[9:12]!r} {reply!r}")
        return reply

    async def json(self, method: str, path: str, body: object = None) -> Any:
        return msgspec.json.decode(await self.ask(method, path, body))

    async def events(self, path: str) -> AsyncIterator[bytes]:
        """The data of each server-sent event."""
        await self._send("GET", path)
        while size := int(await self._reader.readline(), 16):
            chunk = await self._reader.readexactly(size + 2)
            for message in chunk.split(b"\ndata: ")[1:]:
                yield message.partition(b"\n")[0]

    async def upgrade(self, path: str) -> None:
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
        await self._send("GET", path, f"Connection: Upgrade\r\nUpgrade: websocket\r\n{key}")

    def send_frame(self, text: bytes) -> None:
        """A client must mask its frames, and a mask of zeros changes nothing."""
        size = bytes([0x80 | len(text)]) if len(text) < 126 else b"\xfe" + len(text).to_bytes(2)
        self._writer.write(b"\x81" + size + bytes(4) + text)

    async def frame(self) -> bytes:
        size = (await self._reader.readexactly(2))[1]
        if size >= 126:
            size = int.from_bytes(await self._reader.readexactly(2 if size == 126 else 8))
        return await self._reader.readexactly(size)

    async def follow(self, table: str, after: int, **more: str) -> None:
        """Open Sobremesa's socket on this connection, and follow a table on it."""
        await self.upgrade("/v1/socket")
        self.send_op("follow", table=table, after=after, **more)

    def pong(self) -> None:
        self._writer.write(b"\x8a\x80" + bytes(4))

    def send_op(self, op: str, **fields: object) -> None:
        self.send_frame(msgspec.json.encode({"op": op, "ref": 1, **fields}))

    async def update(self) -> bytes:
        """The socket's next update. Pings are answered on the way."""
        while not (frame := await self.frame()).startswith(b'{"op":"update"'):
            if not frame:
                self.pong()
            elif not frame.startswith(b'{"op":"ok"'):
                raise RuntimeError(f"the socket sent {frame!r}")
        return frame

    async def _send(self, method: str, path: str, more: str = "", data: bytes = b"") -> bytes:
        if self.token:
            more += f"Authorization: Bearer {self.token}\r\n"
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        self._writer.write(f"{head}{more}\r\n".encode() + data)
        return await self._reader.readuntil(b"\r\n\r\n")
