"""Runs the server until it is told to stop."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

from aiohttp import web

from okey101.rules.refusal import Refusal
from okey101.server.app import create_app
from okey101.server.config import Config
from okey101.server.replies import log
from okey101.server.services import Services
from okey101.storage.database import Database
from okey101.storage.engine import StorageError

BACKLOG = 4096
"""After a restart every player knocks at once."""


def run(config: Config, started: Callable[[Config], None]) -> None:
    """`started` gets the settings with the port that was really opened. Failing to start is a `Refusal`."""
    with closing(_listen(config)) as listener:
        config = replace(config, port=listener.getsockname()[1])
        try:
            database = Database(config.database)
        except StorageError as error:
            raise Refusal(error.code, cause=error.cause) from None
        log.info("The database is %s", database.engine.url.set(query={}))
        _allow_many_sockets()
        with asyncio.Runner(loop_factory=_new_loop) as runner, suppress(KeyboardInterrupt):
            runner.run(_serve(Services(config, database), listener, lambda: started(config)))


async def _serve(services: Services, listener: socket.socket, started: Callable[[], None]) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":
        for each in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    app = create_app(services)
    if services.config.metrics:
        from okey101.server import metrics

        app.add_routes([metrics.route(services)])
    app.on_shutdown.append(lambda _: services.hand_over())
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        services.start()
        _calm_the_collector()
        started()
        await stop.wait()
    finally:
        await runner.cleanup()
        await services.database.close()
        log.info("Stopped")


def _listen(config: Config) -> socket.socket:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    both = config.host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((config.host, config.port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("port_busy", port=config.port) from None
        raise Refusal(
            "cannot_listen", host=config.host, port=config.port, cause=error.strerror or ""
        ) from None


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and refuses to go there.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10240) if hard < 0 else hard, hard))


def _calm_the_collector() -> None:
    """A full collection stops every table for as long as it takes, so make them small and rare."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
