"""What `okey101 serve` prints for whoever started it."""

import sys
import threading
import webbrowser

import segno

from okey101.locales import Language, say
from okey101.server.addresses import own_origin
from okey101.server.reach import Reach
from okey101.server.tunnel import News


def announce(language: Language, reach: Reach, browse: bool) -> None:
    link = own_origin(reach.config)
    print(say(language, "serve.running", url=link))
    if addresses := reach.addresses():
        _invite(language, addresses[0].origin)
        for other in addresses[1:]:
            print(say(language, "serve.other_address", url=other.origin, adapter=other.adapter))
    elif not reach.wifi.starter_key:
        print(say(language, "serve.no_network"))
    elif not reach.config.share:
        print(say(language, "serve.local_only"))
    if reach.wifi.starter_key:
        # A fragment reaches no proxy and no log. `web/room/starter.js` takes it from there.
        link += f"/#starter={reach.wifi.starter_key}"
        print(say(language, "serve.starter_link", url=link))
    sys.stdout.flush()
    if browse:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def announce_tunnel(language: Language, news: News, text: str) -> None:
    if news == "open":
        _invite(language, text)
    else:
        print(say(language, f"serve.tunnel_{news}", cause=text))
    sys.stdout.flush()


def _invite(language: Language, origin: str) -> None:
    print(say(language, "serve.friends_join", url=origin))
    segno.make_qr(origin).terminal(compact=True, border=2)
