import { api, Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepFresh } from "../lib/poll.js";
import { points } from "../lib/score.js";
import { icon, workButton } from "../lib/ui.js";
import { quickSettings } from "../start/own-settings.js";
import { sitDown } from "../start/sit-down.js";
import { dayName } from "./days.js";

const REFRESH_MS = 15_000;

/** For the start page. Its tap leads to today's table, which deals, goes on, or shows the result. */
export function dailyOffer() {
  const title = el("b", {}, t("start.daily"));
  const facts = el("small", {}, t("start.daily_about"));
  const label = [icon("flag"), el("span", {}, title, facts), icon("next")];
  keepFresh(REFRESH_MS, async () => {
    /** @type {import("../protocol.js").Daily} */
    const daily = await api("/api/daily");
    fill(title, t("start.daily_of", { day: dayName(daily.day) }));
    fill(facts, factsOf(daily).filter(Boolean).join(" · "));
  });
  return workButton("daily", label, deal, "start-offer");
}

/** @param {import("../protocol.js").Daily} daily */
function factsOf({ own, streak }) {
  const inRow = streak > 1 && t("start.daily_streak", { streak });
  if (!own) return [t("start.daily_about"), inRow];
  if (own.score === null) return [t("start.daily_go_on"), inRow];
  const { score, place, players } = own;
  return [
    t("start.daily_score", { score: points(score) }),
    place && players && t("start.daily_place", { place, players }),
    inRow,
  ];
}

async function deal() {
  try {
    await sitDown("/api/daily", { pace: quickSettings().pace });
  } catch (refusal) {
    const lacksCookie = refusal instanceof Refusal && refusal.code === "no_player";
    throw lacksCookie ? new Refusal("daily_needs_cookie") : refusal;
  }
}
