import { codeInAddress, hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { loadMessages } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { sleep } from "../lib/poll.js";
import { explainCutLink } from "../lib/private-link.js";
import { toast } from "../lib/ui.js";
import { showFront } from "./front.js";
import { showPad } from "./page.js";

const PATIENCE_MS = 2000;

/** A pad opens with no connection too. */
function siteOrLastSeen() {
  const fresh = api("/api/site").then((site) => {
    remember("site", site);
    return site;
  });
  const last = recall("site", null);
  if (!last) return fresh;
  return Promise.race([fresh.catch(() => last), sleep(PATIENCE_MS).then(() => last)]);
}

const code = codeInAddress();
try {
  await loadMessages("pad");
  if (code && hasServer) await explainCutLink("pad");
  (code ? showPad : showFront)(await siteOrLastSeen(), code);
} catch (error) {
  toast(error);
}
