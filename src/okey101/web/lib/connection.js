import { Refusal, randomHex } from "./api.js";
import { keepLink } from "./link.js";
import { becomePlayer, loadMe } from "./player.js";
import { borrow, hideTable, keepSeat, keepToken } from "./tokens.js";

/** @import { Changes, ClientMessage, Hello, Ping, RoomView, ServerMessage, State } from "../protocol.js" */
/** @typedef {State & { room: RoomView }} TableState */
/**
 * @template T
 * @typedef {T extends unknown ? Omit<T, "id"> : never} WithoutId
 */
/** @typedef {WithoutId<Exclude<ClientMessage, Hello | Ping>>} Request */

/** The link to one table. A request that has no answer yet is sent again, with its id, after a reconnect. */
export class Connection {
  /** @type {TableState | null} */
  state = null;
  /** The rack's layout as the server had it when this page first connected. @type {string | null} */
  layout = null;
  /** Whose cookie the socket came with, if anyone's. @type {string | null} */
  player = null;
  online = false;
  /** The socket is open, but not even a ping is answered. */
  silent = false;
  /** Why the server turned this socket away, if it did. @type {Refusal | null} */
  refusal = null;

  /** @type {Map<string, { message: object, resolve(reply: any): void, reject(refusal: Refusal): void }>} */
  #waiting = new Map();
  /** @type {((state: TableState, previous: TableState | null) => void)[]} */
  #stateListeners = [];
  /** @type {(() => void)[]} */
  #statusListeners = [];
  #clockOffset = 0;
  #socket;
  #borrowed;
  #greeted = false;

  /**
   * @param {string} code
   * @param {{ token: string | null, borrowed: boolean }} pass a `borrowed` seat is not this browser's to keep
   */
  constructor(code, { token, borrowed }) {
    this.code = code;
    this.token = token;
    this.#borrowed = borrowed;
    this.#socket = keepLink(`/api/tables/${code}/socket`, {
      token: () => this.token,
      hello: { seeds: true, holds: true },
      received: (message) => this.#receive(message),
      lost: () => this.#setStatus(false, this.refusal),
      silent: (isSilent) => {
        this.silent = isSilent;
        this.#setStatus(this.online, this.refusal);
      },
    });
  }

  /** @param {(state: TableState, previous: TableState | null) => void} listener `room` is always filled in */
  onState(listener) {
    this.#stateListeners.push(listener);
    if (this.state) listener(this.state, null);
  }

  /** @param {() => void} listener called when `online`, `silent` or `refusal` changes */
  onStatus(listener) {
    this.#statusListeners.push(listener);
  }

  /** The server's clock, in seconds. */
  now() {
    return Date.now() / 1000 + this.#clockOffset;
  }

  /**
   * Gives the reply (`done`, `worth` or `answer`) or throws a `Refusal`. A command's state comes before its reply.
   * @param {Request} request
   * @returns {Promise<any>}
   */
  send(request) {
    const message = { ...request, id: randomHex(8) };
    return new Promise((resolve, reject) => {
      this.#waiting.set(message.id, { message, resolve, reject });
      if (this.online && this.#greeted) this.#socket.send(message);
    });
  }

  /**
   * Before taking a seat: makes the browser a player of this name, and the socket that player's.
   * @param {string} name
   */
  async introduce(name) {
    if (this.#borrowed) return;
    const { player } = await becomePlayer(name);
    if (this.state?.you || this.player === (player?.id ?? null)) return;
    this.#greeted = false;
    this.#socket.reconnect();
  }

  /**
   * Has the browser keep a seat that this page holds by its token, here or at a rematch.
   * @param {string} code
   * @param {number} seat
   */
  keep(code, seat) {
    if (this.#borrowed) return borrow(code, this.token);
    keepSeat(code, seat);
    hideTable(code, false);
    if (this.player) return;
    keepToken(code, this.token);
    loadMe().catch(() => {});
  }

  /** @param {Exclude<ServerMessage, State | Changes> | TableState} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.token = message.token;
      this.player = message.player ?? null;
      this.#greeted = true;
      if (!this.state) this.layout = message.layout;
      for (const waiting of this.#waiting.values()) this.#socket.send(waiting.message);
      this.#setStatus(true, null);
    } else if (message.type === "state") {
      const previous = this.state;
      this.state = message;
      if (message.you && previous?.you?.seat !== message.you.seat) this.keep(this.code, message.you.seat);
      if (!message.you && (!previous || previous.you) && !this.#borrowed) keepSeat(this.code, null);
      this.#clockOffset = message.now - Date.now() / 1000;
      if (this.refusal) this.#setStatus(this.online, null);
      for (const listener of this.#stateListeners) listener(this.state, previous);
    } else if (message.type === "refused" && message.id === null) {
      this.#setStatus(this.online, new Refusal(message.error, message.details));
    } else if (message.type !== "pong" && message.id !== null) {
      const waiting = this.#waiting.get(message.id);
      this.#waiting.delete(message.id);
      if (message.type === "refused") waiting?.reject(new Refusal(message.error, message.details));
      else waiting?.resolve(message);
    }
  }

  /**
   * @param {boolean} online
   * @param {Refusal | null} refusal
   */
  #setStatus(online, refusal) {
    this.online = online;
    this.refusal = refusal;
    for (const listener of this.#statusListeners) listener();
  }
}
