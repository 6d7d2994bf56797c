"""How wide the tiles on the table are on a phone, in the last turn of hands among greedy bots."""

import argparse
import json
import statistics
import tempfile
from functools import partial

from tests.browsers import launch_chromium
from tests.servers import Server
from tests.web.meld_room import EASY_TILE, PHONES, last_turn_widths, share_of_easy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    hands = parser.parse_args().hands
    result = {}
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch_chromium() as browser:
        for width, height in PHONES:
            screen = {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
            new_phone = partial(browser.new_page, locale="tr", reduced_motion="reduce", **screen)
            widths = last_turn_widths(new_phone, server, hands)
            result[f"{width}x{height}"] = {
                "hands": len(widths),
                f"share_at_least_{EASY_TILE}_px": round(share_of_easy(widths), 3),
                "median_px": statistics.median(widths),
                "least_px": min(widths),
            }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
