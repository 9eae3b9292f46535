"""A webhook's receiver on loopback, which a test can make fail, hang and come back.

As a process, which a test can kill: python -m tests.rig.receiver PORT FILE
"""

import json
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from standardwebhooks import Webhook


def verified(secret, request):
    """The body and its `id`, once the `standardwebhooks` package has checked the signature."""
    body = Webhook(secret).verify(request["body"], request["headers"])
    return body | {"id": request["headers"]["webhook-id"]}


class Receiver(ThreadingHTTPServer):
    """`answer` is a status, "hang" or "drip". `requests` has every try, with its answer."""

    request_queue_size = 64

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hooks?key=in-the-url"
        self.answer, self.requests, self.closed = 204, [], threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def keep(self, request):
        self.requests.append(request)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, answer = self.server, self.server.answer
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        headers = {name.lower(): value for name, value in self.headers.items()}
        server.keep({"path": self.path, "headers": headers, "body": body, "answer": answer})
        with suppress(OSError):
            if answer == "hang":
                server.closed.wait()
            elif answer == "drip":
                self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
                while not server.closed.wait(0.02):
                    self.wfile.write(b".")
            else:
                self.send_response(answer)
                self.send_header("Location", "/elsewhere")
                self.end_headers()

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    with Path(sys.argv[2]).open("ab", buffering=0) as file:
        receiver = Receiver(int(sys.argv[1]))
        receiver.keep = lambda request: file.write(json.dumps(request).encode() + b"\n")
        print(receiver.server_port, flush=True)
        receiver.serve_forever()
