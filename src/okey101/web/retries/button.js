import { el } from "../lib/dom.js";

/**
 * "Try again", for a decision of an ended hand. Its page loads the messages of the area `retry`.
 * @type {(decision: { code: string, hand: number, move: number }) => HTMLElement}
 */
export const tryAgainButton = () => el("button", { hidden: true });
