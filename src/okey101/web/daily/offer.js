import { el } from "../lib/dom.js";

/** For the start page. */
export const dailyOffer = () => el("div", { hidden: true });
