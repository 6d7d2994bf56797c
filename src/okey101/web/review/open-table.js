// The table with every rack open: a band for each seat, in playing order, the reviewed seat's nearest.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { points, scoreSum, signed } from "../lib/score.js";
import { tileElement } from "../lib/tile.js";
import { turnText } from "./moves-line.js";
import { newInMeld, partnerOf, shownRack } from "./steps.js";

/** @import { Score, Walkthrough } from "../protocol.js" */
/** @import { Scene } from "./steps.js" */

/**
 * @param {Walkthrough} hand
 * @param {number} reviewed
 * @param {Scene} scene
 */
export function openTable(hand, reviewed, scene) {
  const { board, before } = scene;
  const names = seatNames(hand.table.seats);
  /** @type {(label: string, tile: string | null) => HTMLElement} */
  const fact = (label, tile) => el("span", {}, label, tile && tileElement(tile, { okey: board.okey }));
  const bands = [1, 2, 3, 0].map((offset) => {
    const seat = (reviewed + offset) % 4;
    const score = before.board.phase === "over" ? hand.scores[seat] : null;
    return el(
      "section",
      {
        class: "band",
        "aria-label": names[seat],
        "data-seat": seat,
        "data-moving": scene.moves[0]?.seat === seat,
      },
      el(
        "header",
        {},
        el("b", {}, names[seat]),
        seat === partnerOf(hand, reviewed) && el("small", { class: "tag" }, t("coach.partner")),
        score ? scoreLine(score) : standing(scene, seat),
      ),
      el("div", { class: "band-tiles" }, melds(scene, seat), rack(scene, seat)),
      pile(scene, seat),
    );
  });
  return [
    el(
      "p",
      { class: "table-facts" },
      before.board.phase !== "over" && fact(turnText(scene), null),
      fact(t("coach.indicator"), board.indicator),
      fact(t("coach.okey"), board.okey),
      fact(t("coach.stock", { count: board.stock_size }), null),
    ),
    ...bands,
  ];
}

/** @param {Score} score */
function scoreLine(score) {
  const [sum, total] = [scoreSum(score), points(score.total)];
  return el("span", { class: "band-score" }, sum !== total && `${sum} = `, el("strong", {}, total));
}

/**
 * How the seat opened or how near it is to opening, and its fines.
 * @param {Scene} scene
 * @param {number} seat
 */
function standing({ board, racks }, seat) {
  const opening = board.openings[seat];
  const { kind, worth, needed } = racks[seat];
  const nearness =
    worth === null ? t(`coach.needs_${kind}`, { needed }) : t(`coach.holds_${kind}`, { worth, needed });
  const fines = board.fines.filter((fine) => fine.seat === seat);
  return el(
    "span",
    {},
    opening ? t(`coach.opened_${opening.kind}`, { size: opening.size }) : nearness,
    fines.map((fine) => {
      const label = fine.points < 0 ? t("coach.indicator") : t("coach.fine");
      return el("span", { class: fine.points < 0 ? "good" : "bad" }, ` · ${label} ${signed(fine.points)}`);
    }),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function melds({ before, board }, seat) {
  const drawn = board.melds.flatMap((meld, index) => {
    if (meld.owner !== seat) return [];
    const tiles = newInMeld(before.board, board, index).map((isNew, place) => {
      const standsFor = { colour: meld.colour, number: meld.numbers[place] };
      const tile = tileElement(meld.tiles[place], { okey: board.okey, standsFor });
      tile.classList.toggle("came", isNew);
      return tile;
    });
    return el("span", { class: "tiles" }, tiles);
  });
  return (
    drawn.length > 0 &&
    el("div", { class: "band-melds", role: "group", "aria-label": t("coach.melds") }, drawn)
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function rack(scene, seat) {
  const { melds, loose } = shownRack(scene, seat);
  const tiles = [...melds, loose].map((group) => {
    const drawn = group.map(({ tile, came, went }) => {
      const node = tileElement(tile, { okey: scene.board.okey });
      node.classList.toggle("came", came);
      node.classList.toggle("went", went !== null);
      return node;
    });
    return drawn.length > 0 && el("span", { class: group === loose ? "loose" : "tiles" }, drawn);
  });
  return el("div", { class: "band-rack", role: "group", "aria-label": t("coach.rack") }, tiles);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function pile({ moves, board }, seat) {
  const top = board.piles[seat].at(-1);
  const tile = top && tileElement(top, { okey: board.okey });
  if (tile && moves.some((move) => move.do === "discard" && move.seat === seat)) tile.classList.add("came");
  return el("div", { class: "band-pile" }, el("small", {}, t("coach.pile")), tile || el("span"));
}
