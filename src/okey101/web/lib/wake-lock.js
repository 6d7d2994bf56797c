// Keeps the screen from locking. Browsers offer this only on HTTPS and localhost; elsewhere nothing happens.

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let lastUpdate = Promise.resolve();

/**
 * Call it as often as you like: only a change does anything.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  queueUpdate();
}

/** One update at a time, so that a slow answer can leave neither two locks nor an unwanted one. */
function queueUpdate() {
  // A browser may refuse, as on a low battery. The page works without the lock, and the next tap asks again.
  lastUpdate = lastUpdate.then(update).catch(() => {});
}

async function update() {
  const held = lock?.released === false;
  if (held && !isWanted) await lock?.release();
  if (!held && isWanted && !document.hidden) lock = await navigator.wakeLock?.request("screen");
}

// The browser takes the lock away from a hidden page, and Safari gives one only just after a tap or a key.
// A drag ends with no click, hence `pointerup`.
for (const type of ["visibilitychange", "pointerup", "click"]) addEventListener(type, queueUpdate, true);
