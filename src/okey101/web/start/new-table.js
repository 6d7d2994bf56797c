import { el } from "../lib/dom.js";
import { choice } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { toast } from "../lib/ui.js";
import { nameField } from "../room/name.js";
import { LEVELS } from "../room/seats.js";
import { openSettingsForm, settingsFields } from "../room/settings.js";
import { lastSettings, quickSettings } from "./own-settings.js";
import { sitAtNewTable } from "./sit-down.js";

/** @import { Settings, Site } from "../protocol.js" */
/** @import { Level } from "../room/seats.js" */

/** @returns {Level[]} */
export const lastBots = () => recall("bots", ["greedy", "greedy", "greedy"]);

/**
 * Makes a table and goes to it. `button` is off meanwhile, so a double tap makes one table.
 * @param {HTMLButtonElement} button
 * @param {Settings} settings
 * @param {Level[] | null} bots null waits for friends
 */
export async function openTable(button, settings, bots) {
  button.disabled = true;
  try {
    await sitAtNewTable(settings, bots);
  } catch (refusal) {
    button.disabled = false;
    toast(refusal);
  }
}

/**
 * The form for a new table, as the host last left it. Against bots, the rules are those on the start page.
 * @param {Site} site
 * @param {boolean} withFriends
 */
export function openNewTable(site, withFriends) {
  let settings = withFriends ? lastSettings() : { ...lastSettings(), rules: quickSettings().rules };
  const bots = lastBots();
  const name = nameField();
  name.input.placeholder = t("room.player");

  const levels = ["right", "opposite", "left"].map((side, index) => {
    const field = choice(
      t(`start.bot_${side}`),
      LEVELS.map((level) => [level, t(`common.${level}`)]),
      (level) => bots.splice(index, 1, level),
    );
    field.node.dataset.bot = side;
    field.show(bots[index]);
    return field.node;
  });
  const botLevels = el("div", { class: "bot-levels" }, el("b", {}, t("start.bots")), levels);
  const { hands, teams, rules, clock, pace, aids, listed } = settingsFields(site, settings, (chosen) => {
    settings = chosen;
  });

  const create = el(
    "button",
    { class: "primary", "data-action": "create" },
    withFriends ? t("start.create") : t("start.deal"),
  );
  create.addEventListener("click", () => {
    remember("settings", settings);
    if (!withFriends) remember("quick-settings", settings);
    remember("bots", bots);
    openTable(create, settings, withFriends ? null : bots);
  });
  openSettingsForm(
    withFriends ? t("start.title_friends") : t("start.title_bots"),
    withFriends
      ? [
          [name.node, hands, teams, rules],
          [clock, aids, listed, pace],
        ]
      : [
          [name.node, hands, teams, botLevels],
          [rules, pace, clock, aids],
        ],
    create,
  );
}
