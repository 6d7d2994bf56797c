// Run in each page before its own scripts: every answer and socket message comes `LAG_MS` late, in order.

const later = setTimeout.bind(window);
const promptFetch = fetch;

window.fetch = (...request) =>
  promptFetch(...request).finally(() => new Promise((wake) => later(wake, LAG_MS)));

for (const name of ["onmessage", "onclose"]) {
  const { get, set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
  Object.defineProperty(WebSocket.prototype, name, {
    set(handler) {
      const late = (event) => later(() => get.call(this) === late && handler(event), LAG_MS);
      set.call(this, handler && late);
    },
  });
}
