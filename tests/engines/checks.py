"""What must hold for every page in every engine."""

import colorsys
import os
import re
from pathlib import Path

from tests.engines.browser import poll

SCREENSHOTS = os.environ.get("SCREENSHOTS")
"""A folder that gets a picture of each page that is checked."""

_LOOK = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const tiles = [...document.querySelectorAll(".tile[data-colour]")];
  return {
    faults: watched.faults(),
    text: document.body.innerText.trim(),
    size: [innerWidth, innerHeight],
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    inks: tiles.map((tile) => [tile.dataset.colour, getComputedStyle(tile.firstElementChild).color]),
  };
}"""


def colour_name(ink):
    """What a player would call an `rgb()` colour, if it is one of the tiles' four."""
    red, green, blue = (float(part) / 255 for part in re.findall(r"[\d.]+", ink)[:3])
    hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    if value < 0.25:
        return "black"
    if value < 0.45 or saturation < 0.5:
        return None
    hues = {"red": (-20, 15), "yellow": (25, 60), "blue": (190, 250)}
    return next((name for name, (low, high) in hues.items() if (hue * 360 - low) % 360 <= high - low), None)


def page_faults(browser, scene=None):
    """All that is wrong with the page now. `scene` names its screenshot."""
    look = browser.call(_LOOK)
    if SCREENSHOTS and scene:
        Path(SCREENSHOTS).mkdir(parents=True, exist_ok=True)
        words = re.findall(r"\w+", f"{scene} {look['size'][0]}x{look['size'][1]} {browser.name}")
        Path(SCREENSHOTS, "-".join(words) + ".png").write_bytes(browser.screenshot())
    faults = look["faults"]
    if not look["text"]:
        faults.append("The page is blank")
    if look["overflow"] > 0:
        faults.append(f"The page is {look['overflow']} px wider than the screen")
    faults += sorted({f"A {name} tile is {ink}" for name, ink in look["inks"] if colour_name(ink) != name})
    return faults


def wait_for(browser, selector):
    """Gives up at once if a script has failed, and says how."""

    def is_there():
        assert not (faults := browser.call("() => watched.faults()")), faults
        return browser.has(selector)

    poll(is_there, selector)
