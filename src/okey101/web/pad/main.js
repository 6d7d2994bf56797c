import { api } from "../lib/api.js";
import { loadMessages } from "../lib/i18n.js";
import { explainCutLink } from "../lib/private-link.js";
import { toast } from "../lib/ui.js";
import { showFront } from "./front.js";
import { showPad } from "./page.js";

const code = location.pathname.split("/")[2]?.toUpperCase();
try {
  await loadMessages("pad");
  if (code) await explainCutLink("pad");
  (code ? showPad : showFront)(await api("/api/site"), code);
} catch (error) {
  toast(error);
}
