import { codeInAddress, hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { loadMessages } from "../lib/i18n.js";
import { explainCutLink } from "../lib/private-link.js";
import { toast } from "../lib/ui.js";
import { showFront } from "./front.js";
import { showPad } from "./page.js";

const code = codeInAddress();
try {
  await loadMessages("pad");
  if (code && hasServer) await explainCutLink("pad");
  (code ? showPad : showFront)(await api("/api/site"), code);
} catch (error) {
  toast(error);
}
