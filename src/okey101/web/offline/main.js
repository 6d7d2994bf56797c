// The page that sw.js shows in place of any that the server cannot give just now.

import { showDeadEnd } from "../lib/dead-end.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keptSite } from "../lib/offline.js";
import { keepFresh } from "../lib/poll.js";
import { knownPads } from "../pad/known-pads.js";

const RETRY_MS = 2000;

/** @type {(action: string, href: string, words: string) => HTMLElement} */
const way = (action, href, words) => el("a", { class: "button primary", href, "data-action": action }, words);

const site = await keptSite();
showDeadEnd(
  t("links.unreachable"),
  t("links.unreachable_about"),
  ...(site ? [way("play-offline", site, t("links.play_offline"))] : []),
  ...(knownPads().length ? [way("own-pads", "/yazboz", t("links.own_pads"))] : []),
);

setTimeout(keepFresh, RETRY_MS, RETRY_MS, async () => {
  if ((await fetch("/healthz", { signal: AbortSignal.timeout(4 * RETRY_MS) })).ok) location.reload();
});
