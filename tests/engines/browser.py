"""What the tests ask of a browser that Playwright cannot drive: Debian's own WebKit and Firefox."""

import json
import shutil
import time
from abc import ABC, abstractmethod

PATIENCE_SECONDS = 90


def program(*names, package):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError(f"{names[0]} is missing: install the package {package}")
    return path


def poll(read, what):
    """The first true value that `read` gives."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (found := read()):
        assert time.monotonic() < give_up, f"Waited in vain for {what}"
        time.sleep(0.05)
    return found


class Browser(ABC):
    """One tab, in a fresh profile."""

    name: str

    @abstractmethod
    def visit(self, url): ...

    @abstractmethod
    def resize(self, width, height):
        """Gives the page exactly this room."""

    @abstractmethod
    def evaluate(self, expression):
        """The string that a JavaScript expression, or its promise, gives."""

    @abstractmethod
    def pointer(self, *actions):
        """Real input, as WebDriver's pointer actions. A press lasts from one call to the next."""

    @abstractmethod
    def screenshot(self):
        """A PNG."""

    def call(self, function, *arguments):
        result = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(self.evaluate(f"{result}.then((value) => JSON.stringify(value ?? null))"))

    def has(self, selector):
        return self.call("(selector) => Boolean(document.querySelector(selector))", selector)
