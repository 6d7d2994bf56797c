// Runs in each page before its own scripts, and notes what goes wrong, since WebKit's driver has no console.

(() => {
  // In storage, so that a page that reloads itself does not lose them.
  const faults = () => JSON.parse(sessionStorage.getItem("test-faults") ?? "[]");
  const note = (text) => sessionStorage.setItem("test-faults", JSON.stringify([...faults(), text]));

  // A file that fails to load tells only its own element, hence the capture.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      note(message ? `${message} at ${filename}:${lineno}` : `Not loaded: ${target.src ?? target.href}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    note(`Content policy: ${effectiveDirective} refused ${blockedURI}`),
  );

  const plainFetch = fetch;
  window.watched = { faults, fetches: 0 };
  window.fetch = (...request) => {
    watched.fetches += 1;
    return plainFetch(...request).finally(() => {
      watched.fetches -= 1;
    });
  };
})();
