"""A network between one browser and the server, on 127.0.0.1, that a test can cut."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._open = []
        self._is_cut = self._loses_answers = False
        carry = self._carry

        class Handler(BaseRequestHandler):
            def handle(self):
                carry(self.request)

        self._listener = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}"

    def lose_answers(self):
        """What the browser sends still arrives, and nothing tells it that the link has failed."""
        self._loses_answers = True

    def cut(self):
        self._is_cut = True
        while self._open:
            _hang_up(self._open.pop())

    def mend(self):
        self._is_cut = self._loses_answers = False

    def _carry(self, near):
        self._open.append(near)
        if self._is_cut:
            return
        with suppress(OSError), socket.create_connection(self._target) as far:
            back = threading.Thread(target=_copy, args=(far, near, lambda: self._loses_answers))
            back.start()
            _copy(near, far)
            back.join()

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown()
        self.cut()
        self._listener.server_close()


def _copy(source, sink, is_lost=lambda: False):
    with suppress(OSError):
        while data := source.recv(65536):
            if not is_lost():
                sink.sendall(data)
    _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
