const PING_EVERY_MS = 5000;
const SILENCE_LIMIT_MS = 12000;
const LONGEST_WAIT_MS = 2000;

/**
 * A WebSocket of JSON messages that reconnects by itself, and notices a link that died without closing.
 * @param {string} path
 * @param {{ opened(): void, received(message: any): void, lost(): void }} listener
 */
export function keepSocket(path, listener) {
  /** @type {WebSocket | null} */
  let socket = null;
  let heard = 0;
  let failures = 0;
  let retry = 0;
  let stopped = false;

  function open() {
    if (socket || stopped) return;
    clearTimeout(retry);
    heard = Date.now();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = () => listener.opened();
    socket.onclose = drop;
    socket.onmessage = (event) => {
      heard = Date.now();
      const message = JSON.parse(event.data);
      if (message.type !== "refused") failures = 0;
      if (message.type !== "pong") listener.received(message);
    };
  }

  function close() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function drop() {
    if (!socket) return;
    close();
    if (stopped) return;
    listener.lost();
    // The jitter keeps a restarted server from meeting every player in the same instant.
    retry = setTimeout(open, Math.min(LONGEST_WAIT_MS, 150 * 2 ** failures++) * (0.5 + Math.random()));
  }

  /** @param {unknown} message dropped if the socket is down */
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  let pinged = 0;
  function check() {
    // A hidden tab's timers are slowed, so silence counts only after a ping that had time to return.
    if (pinged > heard && Date.now() - heard > SILENCE_LIMIT_MS && Date.now() - pinged > 2000) drop();
    pinged = Date.now();
    send({ type: "ping" });
    open();
  }

  setInterval(check, PING_EVERY_MS);
  addEventListener("online", check);
  addEventListener("offline", () => socket && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
  open();

  return {
    send,
    /** A socket's cookies are those that it was opened with. */
    reconnect() {
      close();
      open();
    },
    stop() {
      stopped = true;
      drop();
    },
  };
}
