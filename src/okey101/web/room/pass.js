import { t } from "../lib/i18n.js";
import { loadMe } from "../lib/player.js";
import { borrow, borrowedToken, keepToken, tokenFor } from "../lib/tokens.js";
import { confirmDialog } from "../lib/ui.js";

/**
 * The token with which to come to a table, if any. A private link carries one in its fragment, which no server
 * or proxy sees. A browser that is somebody already is asked first, and stays who it is.
 * @param {string} code
 */
export async function passFor(code) {
  // In a tab that already shows this table, such a link loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  const own = tokenFor(code);
  const linked = location.hash.match(/^#([\w-]{43})$/)?.[1];
  if (linked && ![own, borrowedToken(code)].includes(linked)) {
    const isSomebody = own || (await loadMe().then(({ player }) => player, Boolean));
    if (!isSomebody) keepToken(code, linked);
    else if (await confirmDialog(t("room.borrow"), t("room.borrow_question"), t("room.borrow_yes")))
      borrow(code, linked);
  }
  if (linked) history.replaceState(null, "", location.pathname);
  const borrowed = borrowedToken(code);
  return { token: borrowed ?? tokenFor(code) ?? own, borrowed: borrowed !== null };
}
