"""What real phones and tablets do to a page: zooming in on small controls, notches and large text."""

import pytest

from tests.browsers import first_then_slow
from tests.web.looks import OUTSIDE_SAFE_AREA, SAFE_AREAS, sticking_out, wait_for_frame
from tests.web.tour import tour

SMALL_CONTROLS = """() => [...document.querySelectorAll("input, select, textarea")]
  .filter((node) => !node.matches("[type=radio], [type=checkbox], [type=range]"))
  .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 16)
  .map((node) => node.outerHTML.slice(0, 120))"""

SMALL_TEXT = """() => [...document.querySelectorAll("body *")]
  .filter((node) => [...node.childNodes].some((child) => child instanceof Text && child.data.trim()))
  .filter((node) => node.checkVisibility() && parseFloat(getComputedStyle(node).fontSize) < 12)
  .map((node) => node.outerHTML.slice(0, 120))"""

# `sticking_out` sees boxes. A long word can also leave a box that itself fits.
SPILLING = """(width) => [
  ...(document.documentElement.scrollWidth > width ? ["the page"] : []),
  ...[...document.querySelectorAll("dialog > .stack, .card, button, .button, .segmented > *")]
    .filter((node) => node.checkVisibility() && !node.querySelector(".tile"))
    .filter((node) => node.scrollWidth > node.clientWidth + 2)
    .map((node) => node.outerHTML.slice(0, 120)),
]"""

BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/(?<=^|\\s)[\\p{L}\\d]{2,8}(?=\\s|$)/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def faults_on(stops, look):
    return {name: found for name in stops if (found := look())}


def test_no_control_makes_ios_zoom_in_and_no_text_is_tiny(server, new_page):
    page = new_page((360, 640))
    faults = faults_on(tour(page, server), lambda: page.evaluate(SMALL_CONTROLS) + page.evaluate(SMALL_TEXT))
    assert faults == {}


@pytest.mark.parametrize(("size", "insets"), first_then_slow(SAFE_AREAS))
def test_everything_keeps_inside_the_safe_area(server, new_page, size, insets):
    page = new_page(size, has_touch=True, is_mobile=True)
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    def look():
        wait_for_frame(page)
        return page.evaluate(OUTSIDE_SAFE_AREA, insets)

    assert faults_on(tour(page, server), look) == {}


@pytest.mark.parametrize(
    ("size", "language", "text", "zoom"),
    first_then_slow(
        [
            ((360, 640), "tr", 2, 1),
            ((360, 640), "en", 2, 1),
            ((360, 640), "tr", 1.25, 1),
            ((390, 844), "en", 1.5, 1),
            ((844, 390), "tr", 2, 1),
            ((1366, 768), "en", 2, 1),
            ((360, 640), "tr", 1, 2),
            ((390, 844), "en", 1, 2),
        ]
    ),
)
def test_large_text_makes_no_page_wider_than_the_screen(server, new_page, size, language, text, zoom):
    page = new_page(size, language)
    width, height = (side // zoom for side in size)

    def enlarge():
        page.set_viewport_size({"width": width, "height": height})
        sizes = {"fontSizes": {"standard": round(16 * text)}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)

    def look():
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{round(16 * text)}px"
        return sticking_out(page) + page.evaluate(SPILLING, width) + page.evaluate(BROKEN_WORDS)

    assert faults_on(tour(page, server, enlarge), look) == {}
