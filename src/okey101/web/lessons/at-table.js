// A lesson at the table: follows the learner through its script, and has the guide speak.

import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { loadStyles } from "../lib/styles.js";
import { onlyOnce } from "../lib/taps.js";
import { icon, toast } from "../lib/ui.js";
import { sound } from "../table/sound.js";
import { beginLesson, keepBegun, keepDone, LESSONS, lastLesson } from "./course.js";
import { guideCard } from "./guide.js";
import { leaveButton } from "./leave-button.js";
import { openLessons } from "./list.js";
import { onwardButton } from "./onward.js";
import { EARLY, getsTile, objection, placeIn, stepId } from "./place.js";
import { SCRIPTS } from "./scripts.js";
import { roomKeeper } from "./set-out.js";

/** @import { Seated } from "../table/moves.js" */
/** @import { LessonName } from "./course.js" */
/** @import { Step } from "./steps.js" */

await Promise.all([loadMessages("lesson"), loadStyles("/static/lessons/guide.css")]);

/** @type {import("../table/practice.js").MountPractice} */
export function mount(game, connection) {
  const { root, rack } = game;
  const { room } = /** @type {Seated} */ (connection.state);
  const lesson = /** @type {LessonName} */ (room.practice?.name);
  const { code, created, settings } = room;
  const say = guideCard(root);
  const title = `${t(`lessons.${lesson}`)}.`;
  root.dataset.lesson = lesson;
  root.querySelector(".tools-right")?.append(listButton(lesson));

  const script = SCRIPTS[lesson](settings.rules);
  const makeRoom = roomKeeper(script);
  /** @type {string[]} */
  let held = [];
  let passed = storedSteps() ?? [];
  /** Why the last move was stopped, and the step in which the learner has had help. */
  let [wrong, helped] = [{ says: "", id: "" }, ""];
  /** The table's own words, if it was the table that refused. */
  let refusal = "";
  let isKeptDone = false;
  const scene = () => ({ .../** @type {Seated} */ (connection.state), rack, held });
  const place = () => placeIn(script, scene(), passed);
  const idNow = () => {
    const { turn, step } = place();
    return step ? stepId(turn, step) : "";
  };
  const next = guideButton("next", "primary", () => pass(idNow()));
  const showMe = guideButton("show-me", "", () => {
    helped = idNow();
  });
  const onward = onwardButton(lesson);

  function storedSteps() {
    const begun = lastLesson();
    return begun?.code === code ? begun.passed : null;
  }

  /** @param {...string} ids */
  function pass(...ids) {
    passed = [...new Set([...passed, ...ids])];
    keepBegun({ lesson, code, rules: settings.rules, created, passed });
  }

  /** @type {(action: string, look: string, act: () => void) => HTMLElement} */
  function guideButton(action, look, act) {
    const onclick = (/** @type {Event} */ click) => {
      onlyOnce(click);
      act();
      game.show();
    };
    const label = t(`lesson.${action.replace("-", "_")}`);
    return el("button", { class: look, "data-action": action, onclick }, label);
  }

  /** @param {string} says */
  function object(says) {
    helped = idNow();
    wrong = { says, id: helped };
  }

  function show() {
    if (makeRoom(scene(), passed)) return game.show();
    // While a move or the rack's worth is on its way, the step cannot be told.
    if (root.hasAttribute("data-busy")) return;
    const { stage, step, turn, share, lasting } = place();
    if (step?.covers) lasting.push(stepId(turn, { says: step.covers }));
    root.toggleAttribute("data-wants-tile", getsTile(step));
    if (lasting.some((id) => !passed.includes(id))) pass(...lasting);
    if (step) return showStep(step, share);
    if (stage === "waiting") return say({ key: stage, text: t("lesson.waiting"), tone: "plain", share });
    if (!isKeptDone) keepDone(lesson, code);
    isKeptDone = true;
    const text = t(`lesson.${wrong.says === "is_over" ? wrong.says : `${lesson}_done`}`);
    say({ key: stage, title: t("lesson.done"), text, tone: "done", button: onward, share });
  }

  /** @type {(step: Step, share: number) => void} */
  function showStep(step, share) {
    const [now, id] = [scene(), idNow()];
    const stopped = wrong.id === id && wrong.says;
    const isEarly = stopped === EARLY;
    const mistake = (!isEarly && stopped) || step.mistake?.(now);
    const points = !step.unaided || helped === id || Boolean(mistake);
    const key = mistake || step.says;
    say({
      key,
      title: isEarly ? t("lesson.early") : share === 0 && !mistake ? title : undefined,
      text: key === "refused" ? refusal : t(`lesson.${key}`, step.details?.(now)),
      tone: mistake || isEarly ? "wrong" : "plain",
      picture: mistake ? [] : step.picture?.(now),
      look: step.look,
      touch: points ? step.touch?.(now) : undefined,
      button: !step.touch ? next : points ? undefined : showMe,
      share,
    });
  }

  /** A tap on the rack answers a question, if one is asked, and then picks nothing up. @param {Event} click */
  function tapped(click) {
    const { step } = place();
    const slot = /** @type {Element} */ (click.target).closest(".slot");
    const tile = slot?.querySelector("[data-tile]");
    wrong = { says: "", id: "" };
    if (step?.found && slot && !tile && !held.length) return putFound(step.found, slot, click);
    if (!step?.find || !tile) return;
    click.stopPropagation();
    onlyOnce(click);
    if (tile.getAttribute("data-tile") === step.find) pass(idNow());
    else object(step.why ?? "");
    game.show();
  }

  /** The learner has just tapped this tile, and may well take it to be in hand. @type {(tile: string, slot: Element, click: Event) => void} */
  function putFound(tile, slot, click) {
    click.stopPropagation();
    const pieces = rack.pieces.filter((piece) => piece.tile === tile);
    rack.move(pieces, { slot: Number(slot.getAttribute("data-slot")), after: false });
    sound("tile");
    game.show();
  }

  if (place().stage !== "done") pass();
  root.addEventListener("click", tapped, true);
  addEventListener("storage", () => {
    passed = [...new Set([...passed, ...(storedSteps() ?? [])])];
    game.show();
  });
  game.moves.stopIf((move, tile) => {
    const why = objection(place(), scene(), move, tile);
    if (why) object(why);
    return why !== null;
  });
  game.moves.refuseBy((text) => {
    if (!place().step) return toast(text, "bad");
    refusal = text;
    object("refused");
    game.show();
  });
  game.onShow.push((pieces) => {
    held = pieces.map(({ tile }) => tile);
    show();
  });
  game.endings.leadTo({ label: t("lesson.explain"), open: game.show });
  game.show();
}

/** In the place of the score sheet. @param {LessonName} lesson */
function listButton(lesson) {
  const again = () => leaveButton("restart", [icon("undo"), t("lesson.restart")], () => beginLesson(lesson));
  return el(
    "button",
    { class: "tool", "data-action": "lessons", onclick: () => openLessons(again()) },
    icon("book"),
    t("lessons.number", { number: LESSONS.indexOf(lesson) + 1, count: LESSONS.length }),
  );
}
