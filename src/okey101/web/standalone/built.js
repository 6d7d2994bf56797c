/**
 * The site's build fills this in (tools/site/pages.py): the engine's folder, the answer to `GET /api/site`,
 * and the letters that codes are made of.
 * @type {{ engine: string, site: import("../protocol.js").Site | null, letters: string }}
 */
export const built = { engine: "", site: null, letters: "" };
