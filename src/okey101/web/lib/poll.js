/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * Runs `work` now, and again after each pause while the page is in view. A failure waits for the next round.
 * @param {number} pause in milliseconds
 * @param {() => Promise<unknown>} work
 */
export async function keepFresh(pause, work) {
  for (let first = true; ; first = false) {
    if (first || !document.hidden) await work().catch(() => {});
    await sleep(pause);
  }
}
