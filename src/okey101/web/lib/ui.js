import { el, svg } from "./dom.js";
import { t } from "./i18n.js";
import { topDialog } from "./taps.js";

/** @import { Child } from "./dom.js" */

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  sheet: "M5 3h14v18H5zM5 8h14M12 8v13",
  chat: "M4 4h16v12h-9l-5 4v-4H4z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 8.5a5 5 0 010 7M19 6a9 9 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0",
  people: "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-7 14-7 14 0M16 5c4 1 4 6 0 7M18 15c3 1 4 3 4 5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  zoom: "M10 4a6 6 0 100 12 6 6 0 000-12M14.5 14.5L21 21M10 7.5v5M7.5 10h5",
  unzoom: "M10 4a6 6 0 100 12 6 6 0 000-12M14.5 14.5L21 21M7.5 10h5",
  buzz: "M8 3h8v18H8zM4 8v8M20 8v8",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return el(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/**
 * A button that is off while its work runs, so that a second tap does nothing. A failure is shown.
 * @param {string} action
 * @param {Child | Child[]} label
 * @param {() => unknown} work
 * @param {string} [look] a class
 */
export function workButton(action, label, work, look) {
  const button = el("button", { type: "button", "data-action": action, class: look }, label);
  button.addEventListener("click", async () => {
    button.disabled = true;
    await Promise.resolve().then(work).catch(toast);
    button.disabled = false;
  });
  return button;
}

/**
 * Shows a sentence, above any dialog, for long enough to read it. An error is shown as bad.
 * @param {unknown} message a string or an `Error`
 * @param {"plain" | "bad"} [tone]
 */
export function toast(message, tone = message instanceof Error ? "bad" : "plain") {
  const text = message instanceof Error ? message.message : String(message);
  const node = el("div", { class: "toast", role: "alert", "data-tone": tone }, text);
  document.querySelector(".toast")?.remove();
  // Whatever is outside a modal dialog lies under it, and is hidden from screen readers.
  (topDialog() ?? document.body).append(node);
  setTimeout(() => node.remove(), 2500 + 45 * text.length);
}

/**
 * Opens a modal dialog. Its cross, Escape, a tap outside it or `close()` closes and removes it.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    el(
      "header",
      {},
      el("h2", {}, title),
      iconButton("close", t("common.close"), () => dialog.close()),
    ),
    el("div", { class: "stack", tabindex: 0 }, ...children),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that costs. Anything but the `yes` button is a no.
 * @param {string} title
 * @param {Child | Child[]} question
 * @param {string} yes
 * @param {AbortSignal} [outdated] withdraws the question
 * @returns {Promise<boolean>}
 */
export function confirmDialog(title, question, yes, outdated) {
  const dialog = openDialog(
    title,
    el("p", {}, question),
    el(
      "div",
      { class: "actions" },
      el(
        "button",
        { "data-action": "cancel", autofocus: true, onclick: () => dialog.close() },
        t("common.cancel"),
      ),
      el("button", { "data-action": "confirm", class: "danger", onclick: () => dialog.close("yes") }, yes),
    ),
  );
  return answerOf(dialog, outdated);
}

/**
 * Whether the dialog gets closed with "yes".
 * @param {HTMLDialogElement} dialog
 * @param {AbortSignal} [outdated] closes it with a no
 * @returns {Promise<boolean>}
 */
export function answerOf(dialog, outdated) {
  if (outdated?.aborted) dialog.close();
  outdated?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
