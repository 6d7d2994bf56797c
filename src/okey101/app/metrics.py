"""`/metrics`, for Prometheus. Each node reports its own figures. This is imported only if it is asked for."""

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder

from okey101.server.services import SERVICES
from okey101.tables.serving.tables import TABLES
from okey101.tables.views import moves_between

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


def route(app: web.Application) -> web.RouteDef:
    registry = _measure(app)

    async def metrics(request: web.Request) -> web.Response:
        if request.app[SERVICES].reach.entrances.of(request) == "tunnel":
            raise web.HTTPNotFound
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(registry), headers={"Content-Type": content_type})

    return web.get("/metrics", metrics)


def _measure(app: web.Application) -> CollectorRegistry:
    services, tables, registry = app[SERVICES], app[TABLES], CollectorRegistry()
    ProcessCollector(registry=registry)
    for name, about, read in (
        ("tables", "Game tables with a socket on this node.", lambda: len(tables.hub.feeds)),
        ("sockets", "Open sockets, of tables and pads.", lambda: len(services.sockets.open)),
        ("overdue_turns", "Tables that the last sweep found late.", lambda: services.scheduler.overdue),
    ):
        Gauge(f"okey101_{name}", about, registry=registry).set_function(read)

    moves = Counter("okey101_moves", "Moves stored, of people and bots.", registry=registry)
    tables.hub.on_commit.append(lambda live, old: moves.inc(len(moves_between(old, live.state))))

    commits = Histogram("okey101_commit_seconds", "Storing one batch.", buckets=_SECONDS, registry=registry)
    services.batches.on_commit.append(commits.observe)

    bots = Histogram(
        "okey101_bot_seconds", "A bot's move, queue included.", ["bot"], buckets=_SECONDS, registry=registry
    )
    tables.bots.on_move.append(lambda bot, seconds: bots.labels(bot).observe(seconds))
    return registry
