// Starts Python in a worker, from the files that the site's build puts beside this one.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const folder = new URL(".", import.meta.url).href;

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** With the game's modules. */
export async function startPython() {
  const [python, game] = await Promise.all([
    loadPyodide({
      indexURL: folder,
      stdLibURL: `${folder}python.zip`,
      createPyodideModule,
    }),
    bytesOf("game.zip"),
  ]);
  unpack(python, game, "/game");
  return python;
}

/**
 * Only the solver and the bots need it, so a rack or a pad shows without waiting for it.
 * @param {import("./pyodide.js").Python} python
 */
export const addNumpy = async (python) => unpack(python, await bytesOf("numpy.zip"), "/numpy");

/**
 * Each archive gets a folder of its own, since Python remembers what a folder held when it first looked.
 * @type {(python: import("./pyodide.js").Python, archive: ArrayBuffer, folder: string) => void}
 */
function unpack(python, archive, extractDir) {
  python.unpackArchive(archive, "zip", { extractDir });
  python.runPython(`import sys; sys.path.insert(0, "${extractDir}")`);
}
