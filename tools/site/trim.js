// Runs trim.py in the browser's own Python, under Node. Its argument is the folder that both work in.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// With a fixed seed, the same source gives the same bytes.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", process.argv[2]);
try {
  python.runPython(readFileSync(new URL("trim.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
