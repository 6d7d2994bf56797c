import { api } from "../lib/api.js";
import { sleep } from "../lib/poll.js";
import { takeStarterKey } from "./starter.js";

/** @import { Site } from "../protocol.js" */

const RETRY_MS = 1000;

/** @type {Promise<Site> | undefined} */
let loading;

/**
 * This installation's address and presets, fetched once. It waits for a server that is restarting.
 * @returns {Promise<Site>}
 */
export function loadSite() {
  takeStarterKey();
  loading ??= api("/api/site").catch(async () => {
    await sleep(RETRY_MS);
    loading = undefined;
    return loadSite();
  });
  return loading;
}
