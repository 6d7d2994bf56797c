"""How soon the rack comes, how much the table page loads, and how smoothly a slow phone drags a tile.

The baseline of the drag is the same finger moving one box on an empty page, in the same browser.
"""

import argparse
import json
import math
import statistics
import tempfile
from itertools import pairwise

from playwright.sync_api import Browser, Page

from benchmarks.round_trips import round_trips
from okey101.rules.hand import Hand, play, start
from tests.browsers import launch_chromium
from tests.servers import Server
from tests.web.player import Player, point_on
from tests.web.table_hands import MOST_TILES, PHONE, bots_hand, sit, tiles_on_table

SLOWDOWN = 4
FRAME_LIMIT_MS = 17
MOVES_A_DRAG = 120

RECORD_FRAMES = """() => {
  const times = (window.frameTimes = []);
  requestAnimationFrame(function note(time) {
    times.push(time);
    if (times === window.frameTimes) requestAnimationFrame(note);
  });
}"""
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<style>
  body { height: 100vh; touch-action: none; }
  div { position: fixed; width: 42px; height: 56px; background: tan; will-change: transform; }
</style>
<div id="box"></div>
<script>
  onpointermove = (event) => { box.style.transform = `translate(${event.clientX}px, ${event.clientY}px)`; };
</script>"""


def crowded_position() -> Hand:
    """The latest moment of the fullest hand at which the seat on turn holds a tile that it can add."""
    ended = bots_hand(MOST_TILES)[1]
    found = hand = start(ended.deal)
    for move in ended.board.moves:
        hand = play(hand, move)
        board, rack = hand.board, hand.racks[hand.board.on_turn]
        if board.phase == "play" and len(rack) > 1 and any(map(board.fits, rack)):
            found = hand
    return found


def phone(browser: Browser) -> Page:
    width, height = PHONE
    return browser.new_page(
        viewport={"width": width, "height": height}, locale="tr", has_touch=True, is_mobile=True
    )


def drag_frames(player: Player, grip: tuple[float, float], slowdown: int = SLOWDOWN) -> list[float]:
    """The length of each frame, in ms, while a finger sweeps over the rack and the melds and back."""
    width, height = PHONE
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    player.page.evaluate(RECORD_FRAMES)
    player.pointer("down", grip)
    for step in range(MOVES_A_DRAG):
        angle = 2 * math.pi * step / MOVES_A_DRAG
        player.pointer(
            "move", (width * (0.5 - 0.38 * math.cos(angle)), height * (0.55 + 0.33 * math.sin(angle)))
        )
    player.pointer("move", grip)
    player.pointer("up")
    times = player.page.evaluate("() => { const times = frameTimes; frameTimes = null; return times; }")
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return [later - earlier for earlier, later in pairwise(times)]


def summary(frames: list[float]) -> tuple[float, float]:
    """The 95th percentile, and the share of frames under the limit."""
    share = sum(frame < FRAME_LIMIT_MS for frame in frames) / len(frames)
    return round(statistics.quantiles(frames, n=20)[-1], 1), round(share, 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drags", type=int, default=5)
    parser.add_argument("--visits", type=int, default=5, help="of each kind, for the round trips")
    arguments = parser.parse_args()
    drags = arguments.drags
    hand = crowded_position()

    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch_chromium() as browser:
        trips = round_trips(lambda: phone(browser), server, arguments.visits)
        player = sit(phone(browser), server, hand, hand.board.on_turn)
        sizes = player.page.evaluate("performance.getEntries().flatMap((entry) => entry.transferSize ?? [])")
        bare = Player(phone(browser))
        bare.page.set_content(BARE_PAGE)
        frames: list[float] = []
        baseline: list[float] = []
        for _ in range(drags):
            player.page.wait_for_function("() => !document.getAnimations().length")
            grip = point_on(player.page.locator("[data-rack] .fined").first)
            frames += drag_frames(player, grip)
            baseline += drag_frames(bare, grip)

    (p95, share), (baseline_p95, baseline_share) = summary(frames), summary(baseline)
    result = {
        **trips,
        "load_kb": round(sum(sizes) / 1000, 1),
        "files": len(sizes),
        "tiles_on_table": tiles_on_table(hand),
        "finger_moves": drags * MOVES_A_DRAG,
        "frames": len(frames),
        "frame_p95_ms": p95,
        "under_17_ms": share,
        "baseline_frame_p95_ms": baseline_p95,
        "baseline_under_17_ms": baseline_share,
        "p95_ratio": round(p95 / baseline_p95, 2),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
