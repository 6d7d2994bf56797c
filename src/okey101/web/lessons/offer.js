import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall } from "../lib/memory.js";
import { icon } from "../lib/ui.js";
import { begunLesson, doneLessons, LESSONS, nextLesson, openLesson } from "./course.js";
import { leaveButton } from "./leave-button.js";
import { openLessons } from "./list.js";

/** For the start page. It stands out until the player has played a real hand or taken all the lessons. */
export function lessonsOffer() {
  const node = el("section", { "aria-label": t("lessons.title") });

  function show() {
    const [next, done] = [nextLesson(), doneLessons().length];
    const isNew = !recall("help-offered", false) && done < LESSONS.length;
    const stage = begunLesson() ? "resume" : done === LESSONS.length ? "repeat" : done ? "go_on" : "learn";
    const place = { number: LESSONS.indexOf(next) + 1, count: LESSONS.length };
    const about =
      stage === "learn" ? t("lessons.about") : `${t("lessons.number", place)} · ${t(`lessons.${next}`)}`;
    const headline = t(stage === "learn" && isNew ? "lessons.new_here" : `lessons.${stage}`);
    const label = [icon("book"), el("span", {}, el("b", {}, headline), " ", el("small", {}, about))];
    node.className = isNew ? "lessons-offer card" : "lessons-offer";
    fill(
      node,
      leaveButton("learn", label, () => openLesson(nextLesson()), "quiet"),
      el("button", { "data-action": "lessons", onclick: () => openLessons() }, t("lessons.title")),
    );
  }

  show();
  // Back from a lesson, the page may be as it was left.
  addEventListener("pageshow", (event) => event.persisted && show());
  return node;
}
