/**
 * The site's build fills this in (tools/site/pages.py): the engine's folder, and the answer to `GET /api/site`.
 * @type {{ engine: string, site: import("../protocol.js").Site | null }}
 */
export const built = { engine: "", site: null };
