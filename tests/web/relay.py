"""A network between one browser and the server, on 127.0.0.1, that a test can cut, hang or slow down."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay:
    """`latency` is a round trip's seconds. A new connection costs one, as TCP's does."""

    def __init__(self, server, latency=0.0):
        self._latency = latency
        self._flowing = threading.Event()
        self._flowing.set()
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

    def hang(self):
        """Connections stay open, and all that is sent either way waits until `mend`."""
        self._flowing.clear()

    def cut(self):
        self._is_cut = True
        while self._open:
            _hang_up(self._open.pop())

    def mend(self):
        self._is_cut = self._loses_answers = False
        self._flowing.set()

    def _carry(self, near):
        self._open.append(near)
        if self._is_cut:
            return
        with suppress(OSError), socket.create_connection(self._target) as far:
            time.sleep(self._latency)
            back = threading.Thread(target=self._copy, args=(far, near, lambda: self._loses_answers))
            back.start()
            self._copy(near, far)
            back.join()

    def _copy(self, source, sink, is_lost=lambda: False):
        on_the_way = SimpleQueue()
        delivery = threading.Thread(target=self._deliver, args=(on_the_way, sink))
        delivery.start()
        with suppress(OSError):
            while data := source.recv(65536):
                if not is_lost():
                    on_the_way.put((time.monotonic() + self._latency / 2, data))
        on_the_way.put(None)
        delivery.join()

    def _deliver(self, on_the_way, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for due, data in iter(on_the_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self._flowing.wait()
                sink.sendall(data)
        _hang_up(sink)

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown()
        self.cut()
        self._flowing.set()
        self._listener.server_close()


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
