"""A browser that forces dark colours on every page, and one that is too old."""

import base64

import pytest
from playwright.sync_api import expect

from tests.web.loading import expect_rack
from tests.web.lobbies import create_table

BRIGHTNESS = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const levels = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 < 3);
  return levels.reduce((sum, level) => sum + level, 0) / levels.length;
}"""
# An old parser drops a rule that it does not know.
WITHOUT = """{
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (css) {
    replaceSync.call(this, css.replaceAll("%s", ":?"));
  };
}"""


def seat_link(server):
    table = create_table(server, bots=["novice"] * 3)
    return f"{server.url}/t/{table['code']}#{table['token']}"


def test_forced_dark_mode_leaves_the_tiles_ivory(server, new_page):
    page = new_page(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.goto(seat_link(server))
    expect_rack(page)
    picture = page.locator("[data-rack] [data-tile]").first.screenshot()
    assert page.evaluate(BRIGHTNESS, base64.b64encode(picture).decode()) > 150


@pytest.mark.parametrize(
    "ageing",
    [WITHOUT % "&", WITHOUT % ":has", "delete CSSStyleSheet.prototype.replaceSync"],
    ids=["no nesting", "no has", "older still"],
)
def test_a_browser_that_is_too_old_gets_a_sentence_and_takes_no_seat(server, new_page, ageing):
    page, link = new_page((360, 640)), seat_link(server)
    page.add_init_script(ageing)
    page.goto(link)
    expect(page.locator("body > p[lang=tr]")).to_contain_text("çok eski")
    expect(page.locator("body > p[lang=en]")).to_contain_text("iOS 16.5")
    # The table's own script would have taken the token out of the address.
    assert page.evaluate("location.href") == link
    expect(page.locator("main")).to_have_count(0)
