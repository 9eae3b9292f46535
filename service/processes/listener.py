"""The socket that the API listens on."""

import errno
import socket

from service.processes import CannotStart

BACKLOG = 4096


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free port."""
    try:
        places = socket.getaddrinfo(host.strip("[]") or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(places, key=lambda place: place[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            reason = f"port {port} is in use. Give another --port, or 0 for any free one."
        elif code == errno.EACCES:
            reason = f"this user may not listen on port {port}. Give a --port above 1023."
        else:
            reason = f"cannot listen on {host!r}. Give --host an address of this machine."
        raise CannotStart(reason) from error


def url_of(listener: socket.socket) -> str:
    """An address at which this machine reaches it."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
