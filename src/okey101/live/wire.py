"""Reading what a client sent, and refusing it, in the same way on a server and in a browser."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from okey101.live.messages import Refused
from okey101.locales import say
from okey101.rules.refusal import Refusal

T = TypeVar("T")


class _Identified(msgspec.Struct):
    id: str


def decode(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_message", cause=str(error)[:200]) from None


def id_in(data: bytes | str) -> str | None:
    """The id of a request that cannot be read as a whole."""
    with suppress(Refusal):
        return decode(msgspec.json.Decoder(_Identified), data).id[:40]
    return None


def refusal_message(refusal: Refusal, request_id: str | None = None) -> Refused:
    code, details = refusal.code, refusal.details
    return Refused(request_id, code, details, say("en", f"refusal.{code}", **details))
