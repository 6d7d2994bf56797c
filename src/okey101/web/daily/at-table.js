import { hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { loadStyles } from "../lib/styles.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { dayName } from "./days.js";
import { moment, openDailyResult } from "./result.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { DailyTry } from "../protocol.js" */

await Promise.all([loadMessages("daily"), loadStyles("/static/daily/result.css")]);

/** @type {import("../table/practice.js").MountPractice} */
export function mount({ root, endings }, connection) {
  const current = () => /** @type {TableState} */ (connection.state);
  const { code, practice, status } = current().room;
  const title = t("daily.title", { day: dayName(practice?.name ?? "") });
  /** The static site has no closing time and no ranking. @type {() => Promise<DailyTry | null>} */
  const ownTry = async () => (hasServer ? api(`/api/daily/${code}`).catch(() => null) : null);

  async function openAbout() {
    const body = el("div", { class: "stack" }, el("p", {}, t("daily.about")), el("p", {}, t("daily.terms")));
    openDialog(title, body);
    const own = await ownTry();
    if (!own?.closes_at) return;
    const until = t("daily.counts_until", { time: moment(own.closes_at) });
    body.append(
      el("p", {}, own.unranked ? t(`daily.unranked_${own.unranked}`) : until),
      el("p", { class: "muted" }, t("daily.cheating")),
    );
  }

  // It stands where other tables have the hint.
  const about = el(
    "button",
    { class: "tool", "data-daily-about": true, "aria-label": t("daily.one_try"), onclick: openAbout },
    icon("flag"),
    el("span", {}, t("daily.one_try")),
  );
  root.querySelector(".tools-right")?.prepend(about);
  if (status === "playing")
    ownTry().then((own) => toast(own?.unranked ? t(`daily.unranked_${own.unranked}`) : t("daily.terms")));
  endings.leadTo({ label: t("daily.result"), open: () => openDailyResult(title, current()) });
}
