"""How the page draws a hint."""

import pytest
from msgspec import json
from playwright.sync_api import expect

from okey101.bots.hints import explained
from okey101.rules.hand import view
from okey101.rules.moves import Add, Discard
from okey101.tables.messages import Answer
from tests.web.table_hands import PHONE, opened_earlier, sit


def answer_hints_with(page, hint):
    """Whether the search holds tiles back is a matter of its dice, so the turn is chosen here."""

    def connect(socket):
        server = socket.connect_to_server()

        def pass_on(frame):
            message = json.decode(frame)
            if message.get("question") != "hint":
                return server.send(frame)
            answer = Answer(message["id"], moves=hint.moves, reason=hint.reason, details=hint.details)
            return socket.send(json.encode(answer).decode())

        socket.on_message(pass_on)

    page.route_web_socket("**/socket", connect)


@pytest.mark.parametrize(
    ("language", "keep", "verb_place"), [("en", "Keep", "first"), ("tr", "Elinde kalsın", "last")]
)
def test_tiles_that_are_held_back_are_drawn_and_in_turkish_before_their_verb(
    new_page, server, language, keep, verb_place
):
    game = opened_earlier("red 1 4-6 9, blue 1 8, yellow 1 9, black 2", draws="yellow 11").draw()
    page = new_page(PHONE, language)
    answer_hints_with(page, explained(view(game.hand, 0), (Add(0, "blue8", 0, "low"), Discard(0, "red9"))))
    sit(page, server, game.hand, names=("Ayşe", None, None, None)).press("hint")
    kept = page.locator(".hint-steps li", has_text=keep)
    expect(kept.locator(".tile")).to_have_text(["1", "4", "5", "6", "1", "1"])
    expect(page.locator(f".hint-steps li > b:{verb_place}-child")).to_have_count(3)
