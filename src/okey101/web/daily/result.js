// What the player learns once their hand of the day has ended.

import { hasServer, root } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { sleep } from "../lib/poll.js";
import { refresh } from "../lib/refresh.js";
import { points } from "../lib/score.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { copyField, pageLink } from "../room/invite.js";
import { loadSite } from "../room/site.js";
import { toCoach } from "../table/sheet.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Daily, DailyTry } from "../protocol.js" */

const REFRESH_MS = 3000;

const moments = new Intl.DateTimeFormat(language, { weekday: "long", hour: "numeric", minute: "numeric" });

/** On this device's clock. @param {number} seconds */
export const moment = (seconds) => moments.format(seconds * 1000);

/**
 * It keeps up as others finish, and as the expert does.
 * @param {string} title
 * @param {TableState} state
 */
export function openDailyResult(title, state) {
  const { code, sheet, practice } = state.room;
  if (!sheet.length) return;
  const score = points(sheet[0][state.you?.seat ?? 0]);
  const [figures, notes] = [el("dl"), el("div", { class: "daily-notes muted" })];
  const sharing = el("div", { class: "daily-share" });
  const dialog = openDialog(
    title,
    el("p", { class: "daily-score" }, el("b", {}, score), t("daily.points")),
    figures,
    sharing,
    notes,
  );
  dialog.classList.add("daily-result");
  const home = el("a", { class: "button", href: root }, t("common.home"));
  const link = { class: "button primary", "data-action": "review", ...toCoach(state, 1) };
  const coach = el("a", link, icon("chart"), t("table.coach"));
  dialog.append(el("footer", {}, el("div", { class: "actions" }, home, coach)));
  coach.focus({ preventScroll: true });

  /** @type {(daily: Daily, own: DailyTry | null, url: string) => void} */
  function show(daily, own, url) {
    const isToday = daily.day === practice?.name;
    const place =
      own?.place && own.players && t("daily.place_of", { place: own.place, players: own.players });
    const expert = own?.expert ?? null;
    refresh(
      figures,
      hasServer && figure("place", place || "–"),
      figure("expert", expert === null ? t("daily.expert_playing") : points(expert)),
      figure("streak", t(daily.streak === 1 ? "daily.one_day" : "daily.days", { days: daily.streak })),
    );
    const sentences = [
      own?.unranked && t(`daily.unranked_${own.unranked}`),
      t("daily.expert_about"),
      t(hasServer ? "daily.cheating" : "daily.no_ranking"),
      isToday || daily.own ? t("daily.next", { time: moment(daily.next_at) }) : t("daily.next_is_ready"),
    ];
    refresh(
      notes,
      sentences.map((sentence) => sentence && el("p", {}, sentence)),
    );
    const parts = [
      t("daily.share", { title, score }),
      place && t("daily.share_place", { place }),
      isToday && daily.streak > 1 && t("daily.share_streak", { days: daily.streak }),
      url,
    ];
    const line = parts.filter(Boolean).join(" · ");
    if (sharing.querySelector("input")?.value !== line) fill(sharing, shareControls(line));
  }

  async function keepUp() {
    const url = pageLink(await loadSite(), root);
    /** @type {DailyTry | null} */
    let own = null;
    while (dialog.open) {
      try {
        if (!document.hidden || !own) {
          const daily = await api("/api/daily");
          // On the static site the next answer waits for the expert.
          if (!own) show(daily, daily.own?.code === code ? daily.own : null, url);
          own = await api(`/api/daily/${code}`);
          show(daily, own, url);
        }
      } catch (refusal) {
        if (!own) toast(refusal);
      }
      await sleep(REFRESH_MS);
    }
  }
  keepUp();
}

/** @type {(name: string, value: string) => HTMLElement} */
const figure = (name, value) =>
  el("div", { "data-figure": name }, el("dt", {}, t(`daily.${name}`)), el("dd", {}, value));

/** @param {string} text */
function shareControls(text) {
  // Closing the share sheet rejects the promise.
  // compat-ok: its button is there only if the browser can share.
  const share = () => navigator.share({ text }).catch(() => {});
  return [
    ...copyField(text, t("daily.share_line"), t("daily.copied")),
    "share" in navigator && el("button", { "data-action": "share", onclick: share }, t("room.share")),
  ];
}
