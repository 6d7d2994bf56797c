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
