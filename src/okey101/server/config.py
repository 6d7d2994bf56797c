"""The server's settings. docs/hosting.md explains each."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from okey101.rules.match import MatchLength
from okey101.rules.options import DEFAULT, Rules

ISTANBUL = ZoneInfo("Europe/Istanbul")


@dataclass(frozen=True, kw_only=True)
class Config:
    host: str = "127.0.0.1"
    port: int = 8101
    database: str = ""
    public_url: str | None = None
    share: bool = False
    """Get a public link from cloudflared."""
    site: Path | None = None
    """The folder that `make site` built."""
    proxies: int = 0
    """How many proxies of one's own stand in front, each adding to X-Forwarded-For."""
    metrics: bool = False
    match_rules: Rules = DEFAULT
    """Of the games that the queue starts, as are the next two."""
    match_hands: MatchLength = 3
    match_clock: Literal[30, 60, 90] = 30
    keep_days: int = 0
    """How long what nobody uses is kept. 0 is for ever."""
    time_zone: ZoneInfo = ISTANBUL
    """Where it is midnight when the day turns."""
    messages_per_second: int = 30
    sockets_per_address: int = 200
    tables_per_hour: int = 120
    guesses_per_minute: int = 30
