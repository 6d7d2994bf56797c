import { el, fill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { iconButton, openDialog, toast } from "../lib/ui.js";
import { isHeard } from "./muting.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Chat, ChatLine } from "../protocol.js" */

/** @type {NonNullable<Chat["phrase"]>[]} */
const PHRASES = ["hello", "good_luck", "well_played", "thanks", "hurry", "sorry", "tea", "bye"];

/** @type {(line: ChatLine, room: TableState["room"]) => string} */
function textOf({ phrase, text, to }, { seats }) {
  const words = phrase ? t(`room.phrase_${phrase}`) : text;
  return to === null
    ? words
    : `${seatName(seats, to)}, ${words.replace(/^./, (first) => first.toLocaleLowerCase(language))}`;
}

/**
 * Someone else's name leads to what can be done about them, also once they have left their seat.
 * @param {Connection} connection
 * @param {ChatLine} line
 */
function lineElement(connection, line) {
  const { room, you } = /** @type {TableState} */ (connection.state);
  const name = el("b", {}, el("bdi", {}, seatName([{ name: line.name, bot: null }], 0)));
  const isOwn = line.player
    ? line.player === connection.player
    : you && room.seats[you.seat]?.name === line.name;
  const onclick = () => import("./person.js").then(({ openPerson }) => openPerson(connection, line), toast);
  const about = {
    "data-action": "speaker",
    "aria-label": t("room.about_person", { name: line.name }),
    onclick,
  };
  return el("p", {}, isOwn ? name : el("button", about, name), " ", el("bdi", {}, textOf(line, room)));
}

/**
 * The lines that came with a state.
 * @param {TableState} state
 * @param {TableState | null} previous
 */
function newLines({ room }, previous) {
  const heard = previous?.room.chat.at(-1)?.number ?? -1;
  return previous ? room.chat.filter((line) => line.number > heard && isHeard(room.code, line)) : [];
}

/**
 * In the lobby, where the chat can lie far below the top of a phone's screen.
 * @param {Connection} connection
 * @param {HTMLElement} holder of the chat's panel
 */
export function toastUnseenLines(connection, holder) {
  connection.onState((state, previous) => {
    const line = newLines(state, previous).at(-1);
    const log = holder.querySelector(".chat-log")?.getBoundingClientRect();
    if (line && log && log.bottom > 0.85 * innerHeight && line.seat !== state.you?.seat) {
      toast(`${line.name}: ${textOf(line, state.room)}`);
    }
  });
}

/**
 * The lines so far and, for a seated player, the means to write.
 * @param {Connection} connection
 * @param {() => void} [onSent]
 */
export function chatPanel(connection, onSent) {
  const log = el("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("room.chat") });
  const input = el("input", {
    name: "chat",
    maxlength: 200,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": t("room.chat_write"),
    placeholder: t("room.chat_write"),
  });
  const form = el("form", { onsubmit: submit }, input, el("button", {}, t("room.chat_send")));
  const writer = el(
    "fieldset",
    { class: "chat-writer" },
    el(
      "div",
      { class: "chat-phrases" },
      PHRASES.map((phrase) =>
        el(
          "button",
          { type: "button", "data-phrase": phrase, onclick: () => say({ phrase }) },
          t(`room.phrase_${phrase}`),
        ),
      ),
    ),
    form,
  );
  const watching = el("p", { class: "muted" });

  let sending = false;
  /** @param {Pick<Chat, "text" | "phrase">} line */
  async function say(line) {
    if (sending) return;
    sending = true;
    try {
      await connection.send({ type: "chat", ...line });
      if (input.value === line.text) input.value = "";
      onSent?.();
    } catch (refusal) {
      toast(refusal);
    }
    sending = false;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (input.value.trim()) say({ text: input.value });
  }

  const lines = el("div");
  fill(log, lines);
  /** Lines that are there already stay, so that a screen reader reads only the new. @type {Map<string, Element>} */
  let drawn = new Map();

  function show() {
    if (!connection.state) return;
    const { room, you } = connection.state;
    writer.hidden = !you;
    form.hidden = room.chat_rule === "phrases";
    watching.hidden = Boolean(you);
    watching.textContent = t(room.chat_rule === "open" ? "room.chat_seated_only" : "room.chat_private");
    const heard = room.chat.filter((line) => isHeard(room.code, line));
    log.hidden = !heard.length;
    const before = drawn;
    drawn = new Map(
      heard.map((line) => [
        JSON.stringify(line),
        before.get(JSON.stringify(line)) ?? lineElement(connection, line),
      ]),
    );
    for (const [key, node] of before) if (!drawn.has(key)) node.remove();
    for (const [place, node] of [...drawn.values()].entries())
      if (!node.parentNode) lines.insertBefore(node, lines.children[place] ?? null);
  }

  connection.onState((state, previous) => {
    if (state.room !== previous?.room || !state.you !== !previous.you) show();
  });
  addEventListener("muting", show);
  return el("div", { class: "chat" }, log, writer, watching);
}

/**
 * The chat's button, marked while there are unread lines. `bubble` is called for each new line.
 * @param {Connection} connection
 * @param {(line: ChatLine, text: string) => void} bubble
 * @returns {HTMLElement}
 */
export function mountChat(connection, bubble) {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const panel = chatPanel(connection, () => dialog?.close());
  const button = iconButton("chat", t("room.chat"), () => {
    markUnread(false);
    dialog = openDialog(t("room.chat"), panel);
    dialog.classList.add("chatting");
  });
  button.classList.add("chat-button");
  button.dataset.action = "chat";

  /** @param {boolean} unread */
  function markUnread(unread) {
    button.toggleAttribute("data-unread", unread);
    button.setAttribute("aria-label", unread ? t("room.chat_unread") : t("room.chat"));
  }

  connection.onState((state, previous) => {
    // The lobby shows the lines in the open.
    if (state.room.status === "lobby") return;
    for (const line of newLines(state, previous)) {
      bubble(line, textOf(line, state.room));
      if (!dialog?.open && line.to === null && line.seat !== state.you?.seat) markUnread(true);
    }
  });
  return button;
}
