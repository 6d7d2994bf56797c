import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { becomePlayer, changeMe } from "../lib/player.js";
import { confirmDialog, openDialog, toast, workButton } from "../lib/ui.js";
import { isBlocked, isMuted, mutingChanged, setMuted } from "./muting.js";

/** @import { Person } from "./muting.js" */

const REASONS = ["name", "chat", "cheating", "stalling"];

/**
 * What one can do about another person at a table: mute, block, report and, for the host, remove.
 * @param {import("../lib/connection.js").Connection} connection
 * @param {Person} person
 */
export function openPerson(connection, person) {
  const { code, state } = connection;
  if (document.querySelector("dialog.person")) return;
  const mute = toggle(t("room.mute"), (on) => {
    setMuted(code, person, on);
    show();
  });
  const block = toggle(t("room.block"), (blocked) =>
    becomePlayer()
      .then(() => changeMe("/blocks", { player: person.player, blocked }))
      .catch(toast)
      .then(show),
  );
  mute.node.dataset.action = "mute-person";
  block.node.dataset.action = "block";

  function show() {
    mute.show(isMuted(code, person), t("room.mute_about"));
    block.show(isBlocked(person), t("room.block_about"));
    mutingChanged();
  }

  /** @param {string} reason */
  async function report(reason) {
    await becomePlayer();
    await api(`/api/tables/${code}/reports`, { name: person.name, reason });
    dialog.close();
    toast(t("room.reported"));
  }

  async function remove() {
    const question = t("room.remove_question", { name: person.name });
    if (!(await confirmDialog(t("room.for_good"), question, t("room.remove")))) return;
    await connection.send({ type: "remove", name: person.name });
    toast(t("room.removed", { name: person.name }));
  }

  const reasons = REASONS.map((reason) =>
    workButton(`report-${reason}`, t(`room.reason_${reason}`), () => report(reason)),
  );
  const dialog = openDialog(
    person.name,
    mute.node,
    person.player && block.node,
    state?.you && state.you.seat === state.room.host && workButton("remove", t("room.for_good"), remove),
    el(
      "details",
      { "data-part": "report" },
      el("summary", {}, t("room.report")),
      el("div", { class: "stack" }, el("p", { class: "muted" }, t("room.report_about")), reasons),
    ),
  );
  dialog.classList.add("person");
  show();
}
