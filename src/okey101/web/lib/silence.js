/** How long nothing may be heard before the server is pinged: after a request, and otherwise. */
const AFTER_REQUEST_MS = 500;
const IDLE_MS = 2000;
/** How long a ping may take before the server counts as silent, and then how long until it is given up. */
const PONG_MS = 1500;
const GIVE_UP_MS = 8000;

/**
 * Notices a server that has stopped answering. Only an unanswered ping counts, since a hint is slow by nature.
 * Each wait starts when the one before it ends, so a tab whose timers were held up raises no false alarm.
 * @param {{ ping(): void, silent(isSilent: boolean): void, giveUp(): void }} listener
 */
export function watchSilence(listener) {
  let timer = 0;
  /** @type {"stopped" | "idle" | "asked" | "pinged" | "silent"} */
  let stage = "stopped";

  /** @type {(next: typeof stage, wait: number, then: () => void) => void} */
  function enter(next, wait, then) {
    const wasSilent = stage === "silent";
    stage = next;
    clearTimeout(timer);
    timer = setTimeout(then, wait);
    if (wasSilent !== (next === "silent")) listener.silent(!wasSilent);
  }

  function ping() {
    enter("pinged", PONG_MS, () => enter("silent", GIVE_UP_MS, listener.giveUp));
    listener.ping();
  }

  return {
    /** The server sent something, or a connection to it has begun. */
    heard: () => enter("idle", IDLE_MS, ping),
    /** A request went out. */
    asked: () => stage === "idle" && enter("asked", AFTER_REQUEST_MS, ping),
    /** There is reason to doubt the link. */
    check: () => (stage === "idle" || stage === "asked") && ping(),
    stop: () => enter("stopped", 0, () => {}),
  };
}
