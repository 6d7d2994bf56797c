// Whose words this browser does not show: those muted at one table, and those whom its player has blocked.

import { recall, remember } from "../lib/memory.js";
import { me } from "../lib/player.js";

/** @typedef {{ name: string, player: string | null }} Person */

const KEPT = 100;

/** @type {() => string[]} */
const muted = () => recall("muted-people", []);
/** @type {(code: string, person: Person) => string} */
const keyOf = (code, { name, player }) => `${code} ${player ?? name}`;

/** @type {(code: string, person: Person) => boolean} */
export const isMuted = (code, person) => muted().includes(keyOf(code, person));

/** @type {(person: Person) => boolean} */
export const isBlocked = ({ player }) => me.blocked.some(({ id }) => id === player);

/** @type {(code: string, person: Person) => boolean} */
export const isHeard = (code, person) => !isMuted(code, person) && !isBlocked(person);

/** @type {(code: string, person: Person, mute: boolean) => void} */
export function setMuted(code, person, mute) {
  const others = muted().filter((key) => key !== keyOf(code, person));
  remember("muted-people", (mute ? [...others, keyOf(code, person)] : others).slice(-KEPT));
}

/** Tells the chat to draw itself again. */
export const mutingChanged = () => dispatchEvent(new Event("muting"));
