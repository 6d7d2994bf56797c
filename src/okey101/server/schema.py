"""Every type that crosses the wire: the source of `/api/schema.json` and of the pages' declarations."""

from typing import Any

from okey101.analysis.opening_types import RackAnswer, RackQuestion
from okey101.rules.moves import Move
from okey101.server.site import Site
from okey101.tables.commands import ClientMessage, NewTable
from okey101.tables.messages import Created, ServerMessage, Summary
from okey101.tables.pad_commands import PadClientMessage, PadCommand
from okey101.tables.pad_view import PadServerMessage
from okey101.tables.walkthrough import Coaching, ReviewRequest, Walkthrough

MESSAGE_TYPES: dict[str, Any] = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "Move": Move,
    "NewTable": NewTable,
    "Created": Created,
    "Summary": Summary,
    "Site": Site,
    "PadCommand": PadCommand,
    "PadClientMessage": PadClientMessage,
    "PadServerMessage": PadServerMessage,
    "RackQuestion": RackQuestion,
    "RackAnswer": RackAnswer,
    "Walkthrough": Walkthrough,
    "ReviewRequest": ReviewRequest,
    "Coaching": Coaching,
}
