"""What must hold for a page that may scroll down, at any size."""

from tests.browsers import first_then_slow, serious_axe_faults

SCREENS = first_then_slow([((360, 640), "en"), ((844, 390), "tr"), ((390, 844), "tr"), ((1366, 768), "en")])
LONG_NAME = "Abdurrahman Çelebioğ"
MARKUP = "<img src=x><b>Ali"

_STICKING_OUT = """(width) => [...(document.querySelector("dialog[open]") ?? document.body)
  .querySelectorAll("*")]
  .filter((node) => node.checkVisibility() && !node.closest("svg, .unseen, .toast, .tile > b"))
  .filter((node) => {
    const box = node.getBoundingClientRect();
    const frame = node.parentElement.closest(".card, dialog, .place, .segmented")?.getBoundingClientRect();
    return box.width && (box.left < (frame?.left ?? 0) - 1 || box.right > (frame?.right ?? width) + 1);
  })
  .map((node) => node.outerHTML.slice(0, 120))"""

SAFE_AREAS = [
    ((1180, 820), {"top": 24, "right": 44, "bottom": 20, "left": 44}),
    ((844, 390), {"top": 0, "right": 47, "bottom": 21, "left": 47}),
    ((390, 844), {"top": 47, "right": 0, "bottom": 34, "left": 0}),
]

# A page may scroll under the bars, so its top is measured when scrolled up, and its foot when scrolled down.
OUTSIDE_SAFE_AREA = """({ top, right, bottom, left }) => {
  const dialog = document.querySelector("dialog[open]");
  const parts = dialog ? [dialog] : [...document.querySelectorAll("a, button, input, select, h1, p, .card")];
  const clipped = (node) => node && node !== document.body
    && (getComputedStyle(node).overflowY === "auto" || clipped(node.parentElement));
  const found = (outside) => parts
    .filter((node) => node.checkVisibility() && !node.closest(".unseen"))
    .filter((node) => outside(node.getBoundingClientRect(), clipped(node.parentElement)))
    .map((node) => node.outerHTML.slice(0, 120));
  scrollTo(0, 0);
  const high = found((box, inScroller) => !inScroller && box.top < top - 1);
  const wide = found((box) => box.left < left - 1 || box.right > innerWidth - right + 1);
  scrollTo(0, document.documentElement.scrollHeight);
  const low = found((box, inScroller) => !inScroller && box.bottom > innerHeight - bottom + 1);
  return [...high, ...wide, ...low];
}"""


def wait_for_frame(page):
    """What is fitted to the room that it has is fitted in the frame after a change."""
    page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


def sticking_out(page):
    """The elements that cross the side of the screen, or of the card that they are on."""
    wait_for_frame(page)
    return page.evaluate(_STICKING_OUT, page.viewport_size["width"])


def assert_sound(page):
    assert not (found := sticking_out(page)), found
    assert "undefined" not in page.locator("body").inner_text()
    assert not (found := serious_axe_faults(page)), found
