// Where the learner is in a lesson, and what is wrong with a move there.

import { can, isOwnTurn } from "../table/parts.js";

/** @import { MoveKind } from "../table/moves.js" */
/** @import { Script } from "./scripts.js" */
/** @import { Scene, Step } from "./steps.js" */
/**
 * @typedef {object} Place
 * @property {"step" | "waiting" | "done"} stage
 * @property {Step} [step] the one to do now
 * @property {Step[]} left that one, and the rest of its turn
 * @property {number} turn
 * @property {number} share of the lesson that is behind
 * @property {string[]} lasting the steps that are done now and shall stay so
 */

const ON_TABLE = ["lay", "add", "swap"];
/** The objection to a move that would skip a step. The guide says that step again. */
export const EARLY = "early";

/** @type {(turn: number, step: { says: string }) => string} */
export const stepId = (turn, step) => `${turn} ${step.says}`;

/** @param {Step} [step] */
export const getsTile = (step) => step?.move === "draw" || step?.move === "take";

/**
 * It follows from the table, so a reload, another tab and taking back all keep it right.
 * @param {Script} script
 * @param {Scene} scene
 * @param {string[]} passed the steps that were read or answered, and those whose doing lasts
 * @returns {Place}
 */
export function placeIn(script, scene, passed) {
  const turns = script.turns.map((steps) => steps.flatMap((step) => step || []));
  // The bots of a lesson take no discard.
  const turn = scene.board.piles[scene.you.seat].length;
  const steps = turns[turn] ?? [];
  const isWaiting = steps.length > 0 && scene.room.status === "playing" && !isOwnTurn(scene);
  const isDone = (/** @type {Step} */ step) => passed.includes(stepId(turn, step)) || step.done?.(scene);
  // Whoever has laid tiles is past the words and the sorting that lead there.
  const laid = steps.findLastIndex((step) => ON_TABLE.includes(step.move ?? "") && isDone(step));
  const left = isWaiting ? steps : steps.filter((step, at) => !isDone(step) && (step.move || at > laid));
  const ahead = left.length + turns.slice(turn + 1).flat().length;
  const share = 1 - ahead / turns.flat().length;
  if (isWaiting) return { stage: "waiting", left, turn, share, lasting: [] };
  const lasting = steps.filter((step) => step.lasts && isDone(step)).map((step) => stepId(turn, step));
  return { stage: left.length ? "step" : "done", step: left[0], left, turn, share, lasting };
}

/**
 * The message that says why not to make this move. Null if it is right, or if the rules will refuse it.
 * @param {Place} place
 * @param {Scene} scene
 * @param {MoveKind} move
 * @param {string} [tile]
 */
export function objection({ stage, step, left }, scene, move, tile = "") {
  if (!isAllowed(scene, move)) return null;
  if (move === "show" || ON_TABLE.includes(move))
    return step?.move !== move && left.some((later) => later.move === move) ? EARLY : null;
  if (!step) return stage === "done" ? "is_over" : null;
  const isFined = scene.room.settings.rules.return_fine !== false;
  if (move === "return") return isFined ? "return_why_fined" : "return_why";
  if (move === "discard") return step.touch ? againstDiscard(left, scene, tile) : EARLY;
  if (!getsTile(step)) return EARLY;
  if (step.move === move) return null;
  return step.why ?? (isFined ? "take_useless_fined" : "take_useless");
}

/** @type {(scene: Scene, move: MoveKind) => boolean} */
function isAllowed(scene, move) {
  if (move === "lay") return can(scene, "lay_melds") || can(scene, "lay_pairs");
  return can(scene, move === "swap" ? "add" : move);
}

/** @type {(left: Step[], scene: Scene, tile: string) => string | null} */
function againstDiscard(left, scene, tile) {
  if (scene.you.fined.includes(tile)) return tile === scene.board.okey ? "discard_okey" : "discard_fitting";
  const [step] = left;
  return step.move === "discard" ? (step.keeps?.(scene, tile) ?? null) : (step.why ?? EARLY);
}
