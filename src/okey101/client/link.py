"""A table as a client knows it: its latest state, and requests that outlast a cut link."""

import secrets
import time
from collections.abc import Callable
from queue import Empty
from typing import Any, get_args

import msgspec
from msgspec import UNSET, json

from okey101.client.address import Address
from okey101.client.line import Cut, Line
from okey101.live.commands import Hello
from okey101.live.messages import Done, Refused
from okey101.locales import messages
from okey101.rules.refusal import Refusal
from okey101.tables.messages import RoomView, Seen, State, Welcome

SECONDS_BETWEEN_REQUESTS = 0.04
"""A server takes 30 messages a second by default."""
_POLL_SECONDS = 0.25
"""Windows delivers Ctrl-C only between two waits."""
_RETRY_SECONDS = 1.0
_PASSING = {"storage_unavailable", "too_many_messages", "hello_first"}
"""Refusals that trying again can mend."""

_Message = Welcome | State | Done | Refused | Seen
_KNOWN_TYPES = [kind.__struct_config__.tag for kind in get_args(_Message)]


def new_id() -> str:
    return secrets.token_hex(8)


class Link:
    """Only its own calls change `state` and `room`, so they hold still while the bot thinks."""

    state: State
    room: RoomView

    def __init__(self, address: Address, token: str, on_connection: Callable[[bool], None]) -> None:
        """`on_connection` is told when the link is cut, and when it is back."""
        self._address, self._on_connection = address, on_connection
        self._line = Line(address, Hello(token, seeds=True, holds=True, program=True))
        self.is_online = self._has_state = False
        self._unanswered: Any = None
        self._sent_at = 0.0

    def close(self) -> None:
        self._line.close()

    def wait_for_state(self) -> None:
        while not isinstance(self._next(), State):
            pass

    def request(self, message: Any, seconds: float = float("inf")) -> Any:
        """The reply, or its `Refusal`. The server applies a resent command only once, by its id."""
        give_up = time.monotonic() + seconds
        self._unanswered = message
        self._send()
        while time.monotonic() < give_up:
            reply = self._next()
            if not isinstance(reply, Done | Seen | Refused) or reply.id != message.id:
                continue
            if isinstance(reply, Refused) and reply.error in _PASSING:
                time.sleep(_RETRY_SECONDS)
                self._send()
                continue
            self._unanswered = None
            if isinstance(reply, Refused):
                raise _refusal(reply)
            return reply
        self._unanswered = None
        raise TimeoutError

    def _send(self) -> None:
        time.sleep(max(0.0, self._sent_at + SECONDS_BETWEEN_REQUESTS - time.monotonic()))
        self._sent_at = time.monotonic()
        self._line.send(self._unanswered)

    def _next(self) -> _Message | None:
        """Take in one message, if one comes soon."""
        try:
            heard = self._line.heard.get(timeout=_POLL_SECONDS)
        except Empty:
            return None
        if isinstance(heard, Refusal):
            raise heard
        if isinstance(heard, Cut):
            self._set_online(False)
            return None
        match message := self._decode(heard):
            case Welcome(program=False):
                # An older server would seat it as a person.
                raise Refusal("server_without_programs")
            case Welcome():
                self._set_online(True)
                if self._unanswered is not None:
                    self._send()
            case State():
                self.state, self._has_state = message, True
                self.room = self.room if message.room is UNSET else message.room
            case Refused(id=None) if message.error not in _PASSING:
                raise _refusal(message)
        return message

    def _set_online(self, is_online: bool) -> None:
        if self._has_state and is_online != self.is_online:
            self._on_connection(is_online)
        self.is_online = is_online

    def _decode(self, text: str) -> _Message | None:
        try:
            fields = json.decode(text, type=dict[str, Any])
            return msgspec.convert(fields, _Message) if fields.get("type") in _KNOWN_TYPES else None
        except msgspec.DecodeError as error:
            raise Refusal("server_not_understood", address=self._address.origin, cause=str(error)) from None


def _refusal(refused: Refused) -> Refusal:
    """A newer server may have a code that we have no sentence for."""
    if refused.error in messages("en", "refusal"):
        return Refusal(refused.error, **refused.details)
    return Refusal("server_refused", cause=refused.message)
