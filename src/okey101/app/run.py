"""Runs the server until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import replace

from aiohttp import web
from aiohttp.http import HttpProcessingError

from okey101.app.application import create_app
from okey101.app.garbage import collect_garbage
from okey101.jobs.workers import Workers
from okey101.rules.refusal import Refusal
from okey101.server.clock import Clock
from okey101.server.config import Config
from okey101.server.listener import BACKLOG, keep_accepting, listen
from okey101.server.reach import Reach
from okey101.server.replies import log
from okey101.server.services import Services
from okey101.server.tunnel import Tell
from okey101.storage.database import Database
from okey101.storage.engine import StorageError


def run(config: Config, started: Callable[[Reach], None], tell: Tell) -> None:
    """`started` is called once it listens, and `tell` with the tunnel's news. Not starting is a `Refusal`."""
    with closing(listen(config)) as listener, closing(Workers()) as workers:
        config = replace(config, port=listener.getsockname()[1])
        try:
            database = Database(config.database)
        except StorageError as error:
            raise Refusal(error.code, cause=error.cause) from None
        log.info("The database is %s", database.engine.url.set(query={}))
        _allow_many_sockets()
        with asyncio.Runner(loop_factory=new_loop) as runner, suppress(KeyboardInterrupt):
            services = Services(config, database, workers, Clock())
            services.reach.tunnel.tell = tell
            runner.run(_serve_until_signal(services, listener, lambda: started(services.reach)))
    log.info("Stopped")


@asynccontextmanager
async def serving(services: Services, listener: socket.socket) -> AsyncIterator[web.Application]:
    """Serve for as long as the block runs. Afterwards the database is closed."""
    app = create_app(services)
    app.on_shutdown.append(lambda _: services.hand_over())
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    # With cancellation, the job of a caller who has left is taken out of its worker's line.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, handler_cancellation=True)
    await runner.setup()
    listeners = ExitStack()

    async def accept_on(listener: socket.socket) -> None:
        listeners.enter_context(listener)
        if sys.platform == "win32":
            assert runner.server
            services.background.start(keep_accepting(listener, runner.server))
        else:
            await web.SockSite(runner, listener, backlog=BACKLOG).start()

    services.reach.entrances.accept_on = accept_on
    try:
        await accept_on(listener)
        services.start()
        yield app
    finally:
        await runner.cleanup()
        listeners.close()
        await services.close()


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _serve_until_signal(
    services: Services, listener: socket.socket, started: Callable[[], None]
) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":
        for each in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with serving(services, listener):
        services.background.start(collect_garbage())
        started()
        await stop.wait()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for each malformed request, though the client gets its 400.

    It also names the client's address, which the privacy page promises not to log.
    """
    if "from %s" in str(record.msg):
        record.msg, record.args = "A request failed", ()
    return not (
        record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | web.RequestPayloadError)
    )


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and refuses to go there.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10240) if hard < 0 else hard, hard))
