import { withChanges } from "./changes.js";
import { keepSocket } from "./socket.js";

/** Trying again cannot help with these. */
const FINAL_REFUSALS = ["no_such_table", "table_damaged", "banned"];

/**
 * The link to one live thing, such as a table or a pad. It asks for changes, and passes on whole states.
 * @param {string} path
 * @param {{ token(): string | null | undefined, hello?: object, received(message: any): void, lost(): void, silent(isSilent: boolean): void }} listener
 */
export function keepLink(path, listener) {
  /** @type {any} */
  let state = null;
  const socket = keepSocket(path, {
    opened: () => socket.send({ type: "hello", token: listener.token(), changes: true, ...listener.hello }),
    lost: listener.lost,
    silent: listener.silent,
    received(message) {
      if (message.type === "state") state = { ...state, ...message };
      else if (message.type === "changes") state = withChanges(state, message);
      else {
        if (message.id === null && FINAL_REFUSALS.includes(message.error)) socket.stop();
        return listener.received(message);
      }
      listener.received(state);
    },
  });
  return { send: socket.send, reconnect: socket.reconnect };
}
