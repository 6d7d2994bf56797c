import { el } from "../lib/dom.js";

/** For the start page. */
export const lessonsOffer = () => el("div", { hidden: true });
