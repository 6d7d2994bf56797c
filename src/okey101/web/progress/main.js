// The static site has no player's page, so progress has one of its own there.

import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { progressCard } from "./card.js";

await loadMessages("progress");
fill(document.body, el("main", { class: "me narrow" }, pageBar(t("progress.title"), null), progressCard()));
