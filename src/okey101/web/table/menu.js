import { root } from "../lib/address.js";
import { el, fill } from "../lib/dom.js";
import { switchLanguage, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { tournamentLink } from "../room/tournament.js";
import { openHelp } from "./help.js";
import { isAlone } from "./parts.js";
import { buzzing, largeTiles, muted } from "./preferences.js";
import { buzz, canBuzz } from "./sound.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { IconName } from "../lib/ui.js" */
/** @import { Preference } from "./preferences.js" */

const PACES = /** @type {const} */ (["slow", "normal", "fast", "instant"]);

/** Seats, links and rules. Most games never need them, so they load on demand. @param {Connection} connection */
export const openTable = (connection) =>
  import("../room/manage.js").then(({ openTableDialog }) => openTableDialog(connection));

/**
 * @param {Connection} connection
 * @param {() => void} resize called when the size of tiles is changed
 */
export function openMenu(connection, resize) {
  const { room, you } = /** @type {TableState} */ (connection.state);

  /** @type {(action: string, picture: IconName, act: () => unknown) => HTMLElement} */
  const item = (action, picture, act) =>
    el(
      "button",
      {
        "data-action": action,
        onclick: () => {
          dialog.close();
          act();
        },
      },
      icon(picture),
      t(`table.${action}`),
    );

  const dialog = openDialog(
    t("table.menu"),
    you?.seat === room.host && room.status !== "finished" && paceChoice(connection),
    el(
      "div",
      { class: "menu" },
      switchButton("mute", muted, ["sound", "muted"]),
      canBuzz && switchButton("buzz", buzzing, ["buzz"], () => buzz("turn")),
      switchButton("large", largeTiles, ["zoom", "unzoom"], resize),
      el(
        "button",
        { "data-action": "language", onclick: switchLanguage },
        icon("language"),
        t("common.other_language"),
      ),
      item("help", "hint", () => openHelp(/** @type {TableState} */ (connection.state))),
      item("rules", "book", () =>
        import("../rules/dialog.js").then(({ openRules }) => openRules(room.settings)).catch(toast),
      ),
      !room.practice && item("manage", "person", () => openTable(connection)),
      document.fullscreenEnabled &&
        item("fullscreen", "expand", () =>
          document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen(),
        ),
      room.tournament && tournamentLink(room.tournament),
      el("a", { class: "button", href: root }, icon("home"), t("common.home")),
    ),
  );
}

/**
 * A button that turns a preference on and off, and says which it is.
 * @type {(action: string, preference: Preference, pictures: IconName[], changed?: () => void) => HTMLElement}
 */
function switchButton(action, preference, [whenOff, whenOn = whenOff], changed) {
  const button = el("button", { "data-action": action });
  const show = () =>
    fill(
      button,
      icon(preference.on ? whenOn : whenOff),
      t(`table.${action}_${preference.on ? "on" : "off"}`),
    );
  button.addEventListener("click", () => {
    preference.on = !preference.on;
    show();
    changed?.();
  });
  show();
  return button;
}

/** @param {Connection} connection */
function paceChoice(connection) {
  const settings = () => /** @type {TableState} */ (connection.state).room.settings;
  const choices = PACES.map((pace) => {
    const onchange = () => {
      // The next one-tap game keeps the pace.
      if (connection.state && isAlone(connection.state))
        remember("quick-settings", { ...recall("quick-settings", settings()), pace });
      connection.send({ type: "configure", settings: { ...settings(), pace } }).catch(toast);
    };
    const input = el("input", {
      type: "radio",
      name: "pace",
      value: pace,
      checked: pace === settings().pace,
      onchange,
    });
    return el("label", {}, input, t(`table.pace_${pace}`));
  });
  return el(
    "div",
    {},
    el("b", {}, t("table.pace")),
    el("fieldset", { class: "segmented", "aria-label": t("table.pace") }, choices),
  );
}
