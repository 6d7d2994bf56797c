"""Calls the functions of `seeded_play.py` in the built site's own Python, in a browser's worker."""

import json
from contextlib import contextmanager

from tests.static_host import PROJECT

_MODULES = "tests/random_play.py", "tests/site/seeded_play.py"
_WORKER = """
import { addNumpy, startPython } from "ENGINEpython.js";
const starting = startPython().then(async (python) => { await addNumpy(python); return python; });
onmessage = ({ data }) => starting.then((python) => python.runPython(data)).then(
  (result) => postMessage({ result }), (error) => postMessage({ error: String(error) }));"""
_START = """(source) => {
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  window.engine = new Worker(script, { type: "module" });
}"""
_RUN = """(code) => new Promise((resolve, reject) => {
  engine.onmessage = ({ data }) => data.error ? reject(new Error(data.error)) : resolve(data.result);
  engine.onerror = reject;
  engine.postMessage(code);
})"""


class SitePython:
    def __init__(self, page, host):
        self._page = page
        (engine,) = host.folder.glob("engine-*")
        # The one page of the site that has no content policy, which would forbid this worker.
        page.goto(f"{host.url}licences.txt")
        page.evaluate(_START, _WORKER.replace("ENGINE", f"{host.url}{engine.name}/"))
        self.run("import json, pathlib, sys; pathlib.Path('/own/tests/site').mkdir(parents=True)")
        for path in _MODULES:
            self.run(f"pathlib.Path('/own/{path}').write_bytes({(PROJECT / path).read_bytes()!r})")
        self.run("sys.path.append('/own'); from tests.site import seeded_play")

    def run(self, code):
        return self._page.evaluate(_RUN, code)

    def call(self, function, seed):
        return json.loads(self.run(f"json.dumps(seeded_play.{function.__name__}({seed}))"))

    @contextmanager
    def busy_with(self, function, seed):
        """Calls it over and over while the block runs. Afterwards this Python is gone."""
        code = f"while True: seeded_play.{function.__name__}({seed})"
        self._page.evaluate("(code) => engine.postMessage(code)", code)
        yield
        self._page.close()
