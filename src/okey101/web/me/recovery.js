import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { me } from "../lib/player.js";
import { confirmDialog, openDialog, workButton } from "../lib/ui.js";
import { copyField } from "../room/invite.js";

const ASK_AGAIN_MS = 30 * 24 * 3600 * 1000;

/** Makes a code and shows it, this once. Gives whether it did. */
export async function newRecoveryCode() {
  // Another device may have made one since this page was loaded.
  const { has_recovery_code: hasOne } = await api("/api/player");
  if (hasOne && !(await confirmDialog(t("me.recovery"), t("me.recovery_replace"), t("me.recovery_new"))))
    return false;
  const { code } = await api("/api/player/codes", { kind: "recovery" });
  const spaced = code.match(/.{4}/g).join("-");
  openDialog(
    t("me.recovery"),
    el("p", {}, t("me.recovery_keep")),
    el(
      "div",
      { class: "invite-link recovery-code" },
      copyField(spaced, t("me.recovery"), t("me.code_copied")),
    ),
    el("p", { class: "muted" }, t("me.recovery_use", { address: `${location.host}/me` })),
  );
  return true;
}

/** For a player who has something to lose. It is hidden if they have a code, or lately said no. */
export function recoveryOffer() {
  const hidden = me.has_recovery_code || Date.now() - recall("recovery-declined", 0) < ASK_AGAIN_MS;
  const card = el("section", { class: "card stack", "data-offer": "recovery", hidden });

  function decline() {
    remember("recovery-declined", Date.now());
    card.hidden = true;
  }

  async function accept() {
    card.hidden = await newRecoveryCode();
  }

  card.append(
    el("p", {}, t("me.recovery_offer")),
    el(
      "div",
      { class: "actions" },
      workButton("later", t("me.later"), decline),
      workButton("recovery", t("me.recovery_get"), accept, "primary"),
    ),
  );
  return card;
}
