import { t } from "../lib/i18n.js";
import { quickSettings } from "../start/own-settings.js";
import { sitAtNewTable } from "../start/sit-down.js";
import { LESSONS, openLesson } from "./course.js";
import { leaveButton } from "./leave-button.js";

/**
 * The way on from a lesson's end: to the next, and from the last to a real game.
 * @param {import("./course.js").LessonName} lesson
 */
export function onwardButton(lesson) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return next
    ? leaveButton("next-lesson", t("lesson.next_lesson"), () => openLesson(next), "primary")
    : leaveButton("real-game", t("lesson.real_game"), playBots, "primary");
}

/** The start page's one-tap game, against the bots that give a beginner time to open. */
function playBots() {
  /** @type {import("../protocol.js").Settings} */
  const settings = { ...quickSettings(), clock: 0, listed: false, aids: true };
  return sitAtNewTable(settings, ["novice", "novice", "novice"]);
}
