// The panel beside the table once a try has been played.

import { address, root } from "../lib/address.js";
import { el, fill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { tileRow } from "../lib/tile.js";
import { icon, workButton } from "../lib/ui.js";
import { forMatchText, playedForMatch } from "../review/for-match.js";
import { reasonText } from "../review/reason.js";
import { tilesIn } from "../table/parts.js";
import { startTry } from "./button.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Move, Try, TryVerdict } from "../protocol.js" */

/** @param {TableState} state */
export function verdictPanel({ board, you }) {
  const said = el(
    "div",
    { class: "retry-said", role: "status", tabindex: 0 },
    el("p", {}, t("retry.thinking")),
  );
  const buttons = el("div", { class: "retry-buttons" });
  const node = el(
    "section",
    { class: "card retry-verdict", "aria-label": t("retry.verdict") },
    said,
    buttons,
  );
  const home = () => el("a", { class: "button", "data-action": "home", href: root }, t("common.home"));

  /** @param {Try} found */
  function show(found) {
    const verdict = /** @type {TryVerdict} */ (found.verdict);
    const { grade, decision } = verdict;
    const isGood = grade === "right" || grade === "no_mistake";
    const title = grade === "mistake" && !verdict.was_mistake ? "new_mistake" : grade;
    node.dataset.grade = grade;
    fill(
      said,
      el("h2", { class: isGood ? "good" : "bad" }, icon(isGood ? "check" : "warning"), t(`retry.${title}`)),
      el("p", {}, lossSentence(verdict)),
      decision.praise && el("p", { class: "why" }, reasonText(decision)),
      isGood && decision.for_match && el("p", { class: "why" }, forMatchText(decision)),
      decision.loss > 0 && betterTurn(found, isGood),
      decision.played.at(-1)?.do === "draw" && el("p", { class: "muted" }, t("retry.draw_hidden")),
      found.afterwards && el("p", { class: "muted" }, t(`retry.${found.afterwards}`)),
    );
    fill(buttons, onwardButtons(found, isGood));
  }

  /**
   * A reason often names the better move, so it too waits for a tap.
   * @type {(found: Try, isGood: boolean) => HTMLElement}
   */
  function betterTurn({ verdict, offered }, isGood) {
    const { decision } = /** @type {TryVerdict} */ (verdict);
    return el(
      "details",
      { ontoggle: ({ target }) => target.scrollIntoView({ block: "nearest" }) },
      el("summary", { "data-action": "show-better" }, t(isGood ? "retry.show_coach" : "retry.show_better")),
      decision.reason && el("p", { class: "why" }, reasonText(decision)),
      el(
        "ol",
        {},
        decision.best.map((move) => moveLine(move, offered, board?.okey)),
      ),
    );
  }

  /** @type {(found: Try, isGood: boolean) => HTMLElement[]} */
  function onwardButtons({ source, came_back, next_in_hand, due }, isGood) {
    const inHand = !came_back && next_in_hand;
    const next = inHand || due?.[0];
    const { code, hand, move } = source;
    const href = address(`/t/${code}/review?hand=${hand}&seat=${you?.seat}&move=${move}`);
    return [
      workButton("again", t("retry.again"), () => startTry(source, came_back), isGood ? "" : "primary"),
      next
        ? workButton("next", t("retry.next"), () => startTry(next, !inHand), isGood ? "primary" : "")
        : home(),
      el("a", { class: "button", "data-action": "to-coach", href }, t("retry.to_coach")),
    ];
  }

  return {
    node,
    show,
    /** @param {Error | null} why */
    stillWaiting: (why) => fill(said, el("p", {}, why?.message ?? t("retry.thinking_long"))),
    /** @param {Error} why */
    fail(why) {
      fill(said, el("p", { class: "bad" }, why.message));
      fill(buttons, home());
    },
  };
}

/** @param {TryVerdict} verdict */
function lossSentence({ grade, decision, loss_before, is_repeat }) {
  if (grade === "right" && decision.for_match && !playedForMatch(decision))
    return t("retry.right_for_points");
  if (grade === "right") return t(decision.loss > 0 ? "retry.as_good" : "retry.as_coach");
  if (grade === "no_mistake") return t("retry.cleared");
  const losses = { loss: Math.round(decision.loss), before: Math.round(loss_before) };
  return t(is_repeat ? "retry.same_loss" : "retry.loss", losses);
}

/** @type {(move: Move, offered: string | null, okey?: string) => HTMLElement} */
function moveLine(move, offered, okey) {
  const single = "tile" in move ? move.tile : move.do === "take" && offered;
  const groups = move.do === "lay" ? move.melds.map(tilesIn) : single ? [[single]] : [];
  const [tiles, verb] = [
    groups.map((group) => tileRow(group, okey)),
    el("span", {}, t(`retry.do_${move.do}`)),
  ];
  return language === "tr" ? el("li", {}, tiles, verb) : el("li", {}, verb, tiles);
}
