// What each lesson says and asks, turn by turn. The deals are in okey101/lessons/positions.py.

import { FIRST } from "./scripts-first.js";
import { LATER } from "./scripts-later.js";

/** @import { Rules } from "../protocol.js" */
/** @import { LessonName } from "./course.js" */
/** @import { Step } from "./steps.js" */
/**
 * @typedef {object} Script
 * @property {(Step | false | undefined)[][]} turns one for each tile that the learner has discarded, from none
 * @property {string[]} [rack] the melds that the rack begins with, less the tiles with a leading `+`
 */
/** @typedef {(rules: Rules) => Script} Writer */

/** @type {Record<LessonName, Writer>} */
export const SCRIPTS = { ...FIRST, ...LATER };
