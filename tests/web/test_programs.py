"""How the pages show a program, and what its host can do about it."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect
from websocket import create_connection

from okey101.dealing.commitment import commitment
from okey101.locales import say
from tests.web.lobbies import host_at, open_table_dialog, place, table_code
from tests.web.looks import LONG_NAME, SCREENS, assert_sound

NAME = "[bot] Abdurrahman Çe"
SEED = "ab" * 32


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_a_program_is_shown_as_a_bot_gets_its_say_in_the_deal_and_can_be_removed(
    server, new_page, size, language
):
    page = new_page(size, language)
    host_at(page, server, pace="instant")
    address = f"ws://127.0.0.1:{server.port}/api/tables/{table_code(page)}/socket"
    with closing(create_connection(address, suppress_origin=True, timeout=30)) as program:

        def send(kind, **fields):
            program.send(json.dumps({"type": kind, "id": kind, **fields}))

        def deal_when(wanted):
            while not ((deal := json.loads(program.recv()).get("room", {}).get("deal")) and wanted(deal)):
                pass
            return deal

        send("hello", program=True, seeds=True)
        send("sit", seat=1, name=LONG_NAME)
        expect(place(page, 1).locator("b")).to_have_text(NAME)
        expect(place(page, 1).locator('[data-animal="robot"]')).to_be_visible()
        expect(place(page, 1).locator("select")).to_have_count(0)
        assert_sound(page)

        # A page that took itself for the only one with a seed would reveal its own before this hash came.
        page.evaluate("""() => {
          const { send } = WebSocket.prototype;
          window.sent = [];
          WebSocket.prototype.send = function (text) {
            sent.push(JSON.parse(text).type);
            send.call(this, text);
          };
        }""")
        page.click('[data-action="start"]')
        deal_when(lambda deal: len(deal["shares"]) == 2)
        assert [kind for kind in page.evaluate("sent") if "seed" in kind] == ["commit_seed"]
        send("commit_seed", hand=1, hash=commitment(SEED))
        deal_when(lambda deal: deal["stage"] == "reveal")
        send("reveal_seed", hand=1, seed=SEED)

        plate = page.locator(".plate", has=page.locator('[data-animal="robot"]'))
        expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
        expect(plate.locator(".plate-name")).to_have_text(NAME)
        plate.locator(".plate-face").click()
        expect(page.locator('dialog [data-action="person"]')).to_be_visible()
        page.keyboard.press("Escape")
        send("leave")
        expect(plate).to_contain_text(say(language, "table.stand_in_for_program"))
        open_table_dialog(page)
        place(page, 1).locator('[data-action="free"]').click()
        page.click('[data-action="confirm"]')
        expect(place(page, 1).locator('[data-animal="tabby"]')).to_be_visible()
