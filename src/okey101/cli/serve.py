"""`okey101 serve`."""

import logging
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
import typer

from okey101.cli.language import LanguageOption, choose_language
from okey101.cli.options import default_database, rules_named
from okey101.locales import say
from okey101.rules.match import MatchLength
from okey101.rules.options import PRESETS, Rules
from okey101.rules.refusal import Refusal
from okey101.server.config import Config


def _option(name: str, about: str, **more: Any) -> Any:
    """A flag that can also be set in the environment: `--public-url` is OKEY101_PUBLIC_URL."""
    return typer.Option(f"--{name}", envvar=f"OKEY101_{name.upper().replace('-', '_')}", help=about, **more)


def _limit(name: str, about: str) -> Any:
    return _option(name, about, min=1, rich_help_panel="Limits")


def _matched(name: str, about: str, **more: Any) -> Any:
    return _option(f"match-{name}", about, rich_help_panel="Games from the queue", **more)


def _house_rules(text: str) -> Rules:
    """A preset, or the rules that differ from the default as JSON."""
    if not text.lstrip().startswith("{"):
        return rules_named(text.strip())
    try:
        return msgspec.json.decode(text, type=Rules)
    except msgspec.DecodeError as error:
        raise Refusal("bad_match_rules", cause=str(error)) from None


def _zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name.strip())
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal("no_such_time_zone", name=name) from None


def _origin_only(url: str | None) -> str | None:
    with suppress(ValueError):
        parts = urlsplit(url or "")
        has_more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if not url or (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not has_more
        ):
            return url
    raise typer.BadParameter("give a scheme and a host with no path, such as https://okey.example.org")


def serve(
    host: Annotated[str, _option("host", "0.0.0.0 lets in friends on the same network.")] = Config.host,
    port: Annotated[int, _option("port", "0 picks a free one.", min=0, max=65535)] = Config.port,
    database: Annotated[
        str | None,
        _option("database", "A SQLite file, or postgresql://…. The default is in your data folder."),
    ] = None,
    no_browser: Annotated[bool, _option("no-browser", "Do not open the browser.")] = False,
    share: Annotated[
        bool, _option("share", "Get a public HTTPS link for friends anywhere. Needs cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None,
        _option("public-url", "The address that players use, behind a proxy.", callback=_origin_only),
    ] = None,
    proxies: Annotated[
        int, _option("proxies", "How many proxies of yours add to X-Forwarded-For.", min=0)
    ] = 0,
    site: Annotated[
        Path | None, _option("site", "The folder of `make site`, to offer for play with no connection.")
    ] = None,
    metrics: Annotated[bool, _option("metrics", "Serve /metrics for Prometheus.")] = False,
    keep_days: Annotated[
        int,
        _option(
            "keep-days",
            "Delete matches, pads and players unused for so long; 0 never does.",
            min=0,
            max=36_500,
        ),
    ] = Config.keep_days,
    time_zone: Annotated[
        str, _option("time-zone", "Whose midnight brings the next daily deal.", metavar="ZONE")
    ] = Config.time_zone.key,
    match_rules: Annotated[
        str, _matched("rules", f"{', '.join(PRESETS)}, or house rules as JSON.", metavar="RULES")
    ] = next(iter(PRESETS)),
    match_hands: Annotated[MatchLength, _matched("hands", "Hands in a match.")] = Config.match_hands,
    match_clock: Annotated[Literal[30, 60, 90], _matched("clock", "Seconds a turn.")] = Config.match_clock,
    messages_per_second: Annotated[
        int, _limit("messages-per-second", "On one socket.")
    ] = Config.messages_per_second,
    sockets_per_address: Annotated[
        int, _limit("sockets-per-address", "Open at once.")
    ] = Config.sockets_per_address,
    tables_per_hour: Annotated[
        int, _limit("tables-per-hour", "New tables and pads from one address, and as many new players.")
    ] = Config.tables_per_hour,
    guesses_per_minute: Annotated[
        int, _limit("guesses-per-minute", "Wrong codes from one address.")
    ] = Config.guesses_per_minute,
    lang: LanguageOption = None,
) -> None:
    """Start the server and open the game in the browser."""
    from okey101.app.run import run
    from okey101.cli.announce import announce, announce_tunnel
    from okey101.server.static_site import check_site

    language = choose_language(lang)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("okey101").setLevel(logging.INFO)
    config = Config(
        host=host,
        port=port,
        database=database or default_database(),
        public_url=public_url,
        share=share,
        site=site,
        proxies=proxies,
        metrics=metrics,
        keep_days=keep_days,
        match_hands=match_hands,
        match_clock=match_clock,
        messages_per_second=messages_per_second,
        sockets_per_address=sockets_per_address,
        tables_per_hour=tables_per_hour,
        guesses_per_minute=guesses_per_minute,
    )
    try:
        if share and public_url:
            raise Refusal("share_with_public_url")
        if site:
            check_site(site)
        config = replace(config, match_rules=_house_rules(match_rules), time_zone=_zone_named(time_zone))
        run(config, partial(announce, language, browse=not no_browser), partial(announce_tunnel, language))
    except Refusal as refusal:
        print(say(language, f"refusal.{refusal.code}", **refusal.details), file=sys.stderr)
        raise typer.Exit(2) from None
