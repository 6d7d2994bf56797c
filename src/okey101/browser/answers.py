"""The answers to the server's HTTP routes that need Python. `web/standalone/http.js` has the rest."""

from typing import TypeVar
from urllib.parse import parse_qsl, urlsplit

from msgspec import Raw, json

from okey101.analysis.opening_types import RackQuestion
from okey101.browser import daily, progress, retries
from okey101.browser.reviews import coaching_for
from okey101.browser.rows import PERSON, Store
from okey101.browser.stored import create, open_stored
from okey101.can_i_open.answering import answer
from okey101.coach.computing import walkthrough_json
from okey101.coach.walkthrough import ReviewRequest, ended_hand
from okey101.live.messages import created
from okey101.live.wire import decode
from okey101.pads.commands import PadSettings
from okey101.pads.kind import PAD
from okey101.pads.pad import new_pad
from okey101.pads.spreadsheet import csv_as_asked, csv_name
from okey101.pads.view import view_of
from okey101.rules.refusal import Refusal
from okey101.tables.kind import TABLE
from okey101.tables.state import Room
from okey101.tables.views import records_file, summary

T = TypeVar("T")

_FEATURES = {"daily": daily.answer, "progress": progress.answer, "retries": retries.answer}
"""Each answers all that is under its name."""


async def get(store: Store, address: str, now: float) -> object:
    match _parts(address)[0]:
        case [feature, *rest] if feature in _FEATURES:
            return await _FEATURES[feature](store, rest, None, now)
        case ["tables", code]:
            return summary(await _room(store, code))
        case ["tables", code, "hands", hand]:
            room = await _room(store, code)
            return Raw(walkthrough_json(summary(room), ended_hand(room, int(hand))))
    raise Refusal("needs_server")


async def post(store: Store, address: str, body: str, now: float) -> object:
    match _parts(address)[0]:
        case [feature, *rest] if feature in _FEATURES:
            reply = await _FEATURES[feature](store, rest, body, now)
            if feature == "progress":
                await retries.update_offer(store, now)
            return reply
        case ["tables", code, "reviews"]:
            return await coaching_for(store, await _room(store, code), _read(body, ReviewRequest))
        case ["pads"]:
            pad = new_pad(_read(body, PadSettings), PERSON)
            return created(await create(store, PAD, lambda _: pad, now), None)
        case ["solve"]:
            return answer(_read(body, RackQuestion))
    raise Refusal("needs_server")


async def download(store: Store, address: str) -> tuple[str, bytes]:
    """A file's name and content."""
    parts, query = _parts(address)
    match parts:
        case ["tables", code, "records"]:
            return records_file(await _room(store, code))
        case ["pads", code, "csv"]:
            pad = await open_stored(store, PAD, code)
            return csv_name(pad.row.code), csv_as_asked(view_of(pad.state), query)
    raise Refusal("needs_server")


def _parts(address: str) -> tuple[list[str], dict[str, str]]:
    url = urlsplit(address)
    return url.path.removeprefix("/api/").split("/"), dict(parse_qsl(url.query))


def _read(body: str, shape: type[T]) -> T:
    return decode(json.Decoder(shape), body)


async def _room(store: Store, code: str) -> Room:
    return (await open_stored(store, TABLE, code)).state.room
