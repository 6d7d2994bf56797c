import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { loadStyles } from "../lib/styles.js";
import { icon, openDialog } from "../lib/ui.js";
import { begunLesson, doneLessons, LESSONS, openLesson } from "./course.js";
import { leaveButton } from "./leave-button.js";

/** @import { Child } from "../lib/dom.js" */

await Promise.all([loadMessages("lessons"), loadStyles("/static/lessons/list.css")]);

/**
 * The seven lessons, of which any can be chosen or repeated.
 * @param {Child} [more] goes under them
 */
export function openLessons(more) {
  const [done, begun] = [doneLessons(), begunLesson()?.lesson];
  const rows = LESSONS.map((name, index) => {
    const mark = name === begun ? "begun" : done.includes(name) ? "done" : null;
    const label = [
      el("span", { class: "lesson-number" }, index + 1),
      el("span", { class: "lesson-title" }, t(`lessons.${name}`)),
      mark && el("small", { class: "good" }, mark === "done" && icon("check"), t(`lessons.${mark}`)),
    ];
    return el(
      "li",
      { "data-lesson": name, "data-mark": mark },
      leaveButton("open-lesson", label, () => openLesson(name)),
    );
  });
  openDialog(t("lessons.title"), el("ol", { class: "lesson-list" }, rows), more);
}
