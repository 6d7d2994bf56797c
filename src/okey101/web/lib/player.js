// Who this browser is. The server knows by a cookie that scripts cannot read, and so cannot lose.

import { api } from "./api.js";
import { recall, remember } from "./memory.js";
import { heldTokens, noteHandedIn } from "./tokens.js";

/** @import { Me } from "../protocol.js" */

const TOKENS_AT_ONCE = 20;

/** As last heard. @type {Me} */
export const me = { player: null, others: [], blocked: [], devices: [], has_recovery_code: false, key: null };
/** @type {Promise<unknown> | undefined} */
let latest;

/**
 * Runs one request after the other, so that two of them cannot each make a player.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Me>}
 */
function inTurn(work) {
  const done = (latest ?? fetchMe()).catch(fetchMe).then(work);
  latest = done;
  return done.then(() => me);
}

const fetchMe = () => api("/api/player").then(take);

/** @param {Me} answer */
function take(answer) {
  Object.assign(me, answer);
  if (me.player?.name) remember("name", me.player.name);
}

/** Who the browser is, once the seats and pads that it holds by tokens have become its player's. */
export const loadMe = () => inTurn(handIn);

export const reloadMe = () => inTurn(fetchMe);

/**
 * Sends a request whose answer is a `Me`.
 * @param {string} path under /api/player
 * @param {object} body
 */
export const changeMe = (path, body) => inTurn(() => api(`/api/player${path}`, body).then(take));

/**
 * Makes the player if there is none yet, and gives them this name.
 * @param {string} [name]
 */
export const becomePlayer = (name) => inTurn(() => become(name));

/** @param {string} [name] */
async function become(name) {
  const isNew = !me.player && navigator.cookieEnabled;
  if (isNew || (me.player && name && name !== me.player.name))
    take(await api("/api/player", { name: name || null }));
}

async function handIn() {
  const held = heldTokens();
  if (!navigator.cookieEnabled || !held.some(({ seated }) => seated || me.player)) return;
  if (!me.player) {
    await become();
    // An earlier release allowed names that are refused today.
    await become(recall("name", "").trim()).catch(() => {});
  }
  while (held.length) {
    const some = held.splice(0, TOKENS_AT_ONCE);
    await api("/api/player/tokens", { tokens: some.map(({ code, token }) => ({ code, token })) });
    noteHandedIn(some);
  }
}

/** For when the browser is no longer who it was. The server has all of this, or needs none of it. */
export function forgetPlayer() {
  for (const key of [
    "name",
    "tables",
    "seats",
    "hidden",
    "pads",
    "pad-last-seen",
    "pads-seen",
    "pad-settings",
    "in-a-club",
    "club-claims",
    "tournaments",
    "tournament-draft",
    "deals",
    "rack",
    "muted-people",
    "lesson-last",
    "lessons-done",
  ])
    remember(key, null);
}
