"""Headless Firefox over WebDriver BiDi, which it speaks by itself. Selenium would need geckodriver."""

import base64
import json
import os
import re
import subprocess
from contextlib import closing, contextmanager
from itertools import count

import websocket

from tests.engines.browser import PATIENCE_SECONDS, Browser, poll, program

# Firefox turns most of its background services off when it is remote-controlled. These stop the rest.
NO_CALLS_OUT = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "datareporting.policy.dataSubmissionEnabled": False,
}
LIKE_A_PHONE = {"intl.accept_languages": "tr", "ui.useOverlayScrollbars": 1}


def firefox_path():
    return program("firefox-esr", "firefox", package="firefox-esr")


class Firefox(Browser):
    name = "firefox"

    def __init__(self, socket):
        self.socket, self.ids = socket, count()
        self._send("session.new", capabilities={})
        self.tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        message = json.loads(self.socket.recv())
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        self._send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self.tab, viewport=size)

    def evaluate(self, expression):
        target = {"context": self.tab}
        answer = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def pointer(self, *actions):
        finger = {
            "type": "pointer",
            "id": "finger",
            "parameters": {"pointerType": "touch"},
            "actions": actions,
        }
        self._send("input.performActions", context=self.tab, actions=[finger])

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot", context=self.tab)["data"])


@contextmanager
def launch(folder):
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir()
    preferences = NO_CALLS_OUT | LIKE_A_PHONE
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    command = [firefox_path(), "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    # A released Firefox heeds `services.settings.server` only with this variable.
    env = os.environ | {"HOME": str(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output, env=env) as process:

        def address():
            assert process.poll() is None, log.read_text()
            return re.search(r"BiDi listening on (\S+)\n", log.read_text())

        try:
            url = f"{poll(address, 'Firefox to start')[1]}/session"
            with closing(websocket.create_connection(url, PATIENCE_SECONDS, suppress_origin=True)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
