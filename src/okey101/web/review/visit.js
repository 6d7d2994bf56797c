// What the browser's history keeps of this page: its address, and how far the report was scrolled.

const LATER_MS = 300;

/**
 * @param {HTMLElement} report
 * @param {() => string} address of what is shown now
 */
export function visit(report, address) {
  let scrolled = history.state?.scrolled ?? 0;
  let timer = 0;

  /** @param {"pushState" | "replaceState"} how */
  function save(how) {
    clearTimeout(timer);
    try {
      history[how]({ scrolled }, "", address());
    } catch {
      // Safari refuses after a hundred changes in a short time, which the slider soon makes.
      saveLater();
    }
  }
  function saveLater() {
    clearTimeout(timer);
    timer = setTimeout(save, LATER_MS, "replaceState");
  }
  report.addEventListener("scroll", () => {
    if (report.offsetParent) scrolled = report.scrollTop;
    saveLater();
  });
  // A tap may leave the page before the timer runs.
  report.addEventListener("click", () => save("replaceState"), true);

  /** For when the report has been drawn, or comes into view. */
  const scrollBack = () => report.scrollTo(0, scrolled);
  return { save, scrollBack };
}
