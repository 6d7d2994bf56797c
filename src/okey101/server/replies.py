"""JSON in and out, and refusals as clients see them."""

import logging
from typing import TypeVar

import msgspec
from aiohttp import web

from okey101.live.messages import Refused
from okey101.live.wire import decode, refusal_message
from okey101.rules.refusal import Refusal
from okey101.server.limits import MESSAGE_BYTES
from okey101.storage.engine import StorageError

T = TypeVar("T")

log = logging.getLogger("okey101")

_STATUS = {
    "no_player": 401,
    "bad_origin": 403,
    "banned": 403,
    "club_admins_only": 403,
    "club_members_only": 403,
    "not_starter": 403,
    "organiser_only": 403,
    "no_such_club": 404,
    "no_such_table": 404,
    "not_found": 404,
    "message_too_large": 413,
    "table_damaged": 422,
    "too_many_guesses": 429,
    "too_many_lessons": 429,
    "too_many_players": 429,
    "too_many_requests": 429,
    "too_many_tables": 429,
    "too_many_tries": 429,
    "storage_unavailable": 503,
    "worker_unavailable": 503,
}


def refused(error: Refusal | StorageError, request_id: str | None = None) -> Refused:
    """A database's own words go to the log, not to the client."""
    if isinstance(error, StorageError):
        error = Refusal("storage_unavailable")
    return refusal_message(error, request_id)


def reply(value: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(
        body=msgspec.json.encode(value),
        status=status,
        content_type="application/json",
        headers=headers,
        zlib_executor_size=MESSAGE_BYTES,
    )


def download(name: str, body: bytes, content_type: str, charset: str | None = None) -> web.Response:
    """A file for the browser to save. `name` is ours, never a user's text."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return web.Response(body=body, content_type=content_type, charset=charset, headers=headers)


def refusal_reply(error: Refusal | StorageError) -> web.Response:
    body = refused(error)
    return reply(body, _STATUS.get(body.error, 400))


async def read_body(request: web.Request, shape: type[T], limit: int = MESSAGE_BYTES) -> T:
    if limit != request.client_max_size:
        request = request.clone(client_max_size=limit)
    try:
        return decode(msgspec.json.Decoder(shape), await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise Refusal("message_too_large", limit=limit) from None
    except web.RequestPayloadError:
        raise Refusal(
            "bad_message", cause="the body is cut short, or not in its `Content-Encoding`"
        ) from None
