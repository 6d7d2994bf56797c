import { animalFace, animalOf } from "./animals.js";
import { svg } from "./dom.js";

const GROUNDS = ["#f3c653", "#8fd0c0", "#f2a48d", "#a9c8f2", "#d3b8ee", "#bcd98a", "#f0b9d0"];
const SKINS = ["#f8d9b8", "#e8b98a", "#c98f5e", "#9a6440"];
const HAIR_COLOURS = ["#2a1d16", "#6b4226", "#b5651d", "#e6e2da", "#8a1f2b"];
const SHIRTS = ["#c8161d", "#0f62c9", "#15573f"];
/** Each has what is behind the face, and what is over it. */
const HAIRS = [
  ["", "M10 19c-1-14 21-14 20 0-2-4-4-6-6-6-4 2-10 1-14 6z"],
  ["M8 33c-4-32 28-32 24 0z", "M10 19c0-13 20-13 20 0-5-1-8-3-10-6-2 3-5 5-10 6z"],
  ["M15 7a5 5 0 1110 0z", "M10 19c-1-14 21-14 20 0-3-6-17-6-20 0z"],
  ["M6 17a14 13 0 1128 0c0 7-28 7-28 0z", "M11 15c3-7 15-7 18 0-5-2-13-2-18 0z"],
  ["", "M9 16c0-12 22-12 22-2l4 2z"],
  ["", "M10 21c-1-4 0-7 2-8v8zM30 21c1-4 0-7-2-8v8z"],
  ["M7 27c-2-28 28-28 26 0z", "M10 17c0-12 20-12 20 0z"],
];
const GLASSES = "M13 20a3 3 0 106 0 3 3 0 10-6 0M21 20a3 3 0 106 0 3 3 0 10-6 0M19 20h2";
const MOUSTACHE = "M14.5 26c2-4 5-2.5 5.5-2 .5-.5 3.5-2 5.5 2-3-1-8-1-11 0z";

/**
 * The face that a number from 0 to 9999 stands for. Neighbouring numbers look unlike.
 * @param {number} number
 */
export function avatar(number) {
  let left = number * 7919;
  /** @type {<T>(choices: T[]) => T} */
  const pick = (choices) => {
    const chosen = choices[left % choices.length];
    left = Math.floor(left / choices.length);
    return chosen;
  };
  const [[behind, over], skin, hair, shirt, ground] = [
    pick(HAIRS),
    pick(SKINS),
    pick(HAIR_COLOURS),
    pick(SHIRTS),
    pick(GROUNDS),
  ];
  const extra = pick(["", "glasses", "", behind ? "" : "moustache"]);
  const line = { fill: "none", stroke: "#2a1d16", "stroke-width": 1, "stroke-linecap": "round" };
  return svg(
    "svg",
    { class: "avatar", viewBox: "0 0 40 40", "aria-hidden": "true", "data-avatar": number },
    svg("rect", { width: 40, height: 40, fill: ground }),
    svg("path", { d: behind, fill: hair }),
    svg("ellipse", { cx: 20, cy: 42, rx: 15, ry: 11, fill: shirt }),
    svg("ellipse", { cx: 20, cy: 20, rx: 9.5, ry: 11, fill: skin }),
    svg("path", { d: over, fill: hair }),
    svg("path", { d: "M16 20v.1M24 20v.1", ...line, "stroke-width": 2.4 }),
    svg("path", { d: "M17 26.3q3 2.5 6 0", ...line }),
    extra === "glasses" && svg("path", { d: GLASSES, ...line }),
    extra === "moustache" && svg("path", { d: MOUSTACHE, fill: hair }),
  );
}

/**
 * The face of whoever sits in a seat. A person who has chosen none gets one from their name.
 * @param {readonly import("./names.js").Sitter[]} seats
 * @param {number} seat
 */
export function seatFace(seats, seat) {
  const sitter = seats[seat];
  if (sitter?.bot) return animalFace(animalOf(sitter.bot, seat));
  const fromName = [...(sitter?.name ?? "")].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 10000,
    0,
  );
  return avatar(sitter?.avatar ?? fromName);
}
