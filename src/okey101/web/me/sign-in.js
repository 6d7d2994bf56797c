import { api, randomHex } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { changeMe, forgetPlayer, me } from "../lib/player.js";
import { confirmDialog } from "../lib/ui.js";

/** @param {{ name: string }} player */
export const nameOf = ({ name }) => name || t("room.player");

/**
 * Makes this browser the player whose link or recovery code it is, once its user agrees. Gives whether it did.
 * @param {string} code as it was typed
 */
export async function signIn(code) {
  // With the same attempt, a code whose answer was lost on the way works once more.
  const attempt = recall("sign-in-attempt", randomHex(16));
  remember("sign-in-attempt", attempt);
  const owner = await api("/api/player/sign-in", { code, attempt, look: true });
  if (owner.id === me.player?.id) throw new Error(t("me.already", { name: nameOf(owner) }));
  const question = [
    t("me.sign_in_question", { name: nameOf(owner) }),
    me.player && ` ${t("me.sign_in_keeps", { name: nameOf(me.player) })}`,
  ];
  if (!(await confirmDialog(t("me.sign_in"), question, t("me.sign_in_as", { name: nameOf(owner) }))))
    return false;
  await changeMe("/sign-in", { code, attempt });
  remember("sign-in-attempt", null);
  forgetPlayer();
  return true;
}

/** The box for a recovery code. */
export function signInForm() {
  const input = el("input", {
    name: "recovery-code",
    maxlength: 300,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-label": t("me.recovery"),
    placeholder: t("me.recovery"),
  });
  const problem = el("p", { class: "bad", role: "alert", hidden: true });
  const button = el("button", { "data-action": "sign-in" }, t("me.sign_in"));

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    button.disabled = problem.hidden = true;
    try {
      if (await signIn(input.value)) location.replace("/me?recovered");
    } catch (error) {
      fill(problem, /** @type {Error} */ (error).message);
      problem.hidden = false;
    }
    button.disabled = false;
  }

  return el(
    "form",
    { class: "stack", onsubmit: submit },
    el("div", { class: "me-row" }, input, button),
    problem,
  );
}
