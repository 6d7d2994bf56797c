import { el } from "../lib/dom.js";

/** For the start page. */
export const retriesOffer = () => el("div", { hidden: true });
