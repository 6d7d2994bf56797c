import { t } from "../lib/i18n.js";
import { loadMe } from "../lib/player.js";
import { explainCutLink, linkedToken } from "../lib/private-link.js";
import { borrow, borrowedToken, keepToken, tokenFor } from "../lib/tokens.js";
import { confirmDialog } from "../lib/ui.js";

/**
 * The token with which to come to a table, if any. Before it takes that of a private link, a browser that is
 * somebody already is asked, and it stays who it is.
 * @param {string} code
 */
export async function passFor(code) {
  await explainCutLink("table");
  const own = tokenFor(code);
  const linked = linkedToken();
  if (linked && ![own, borrowedToken(code)].includes(linked)) {
    const isSomebody = own || (await loadMe().then(({ player }) => player, Boolean));
    if (!isSomebody) keepToken(code, linked);
    else if (await confirmDialog(t("room.borrow"), t("room.borrow_question"), t("room.borrow_yes")))
      borrow(code, linked);
  }
  if (linked) history.replaceState(null, "", location.pathname);
  const borrowed = borrowedToken(code);
  const token = borrowed ?? tokenFor(code) ?? own;
  return { token, borrowed: borrowed !== null, isLinked: token === linked };
}
