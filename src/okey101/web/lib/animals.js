// The bots' faces. They are animals and, for a program, a robot, so that none passes for a person.

import { svg } from "./dom.js";

/** By level and seat, so that a bot stays who it is whoever else comes and goes. @type {{ [level: string]: string[] }} */
const ANIMALS = {
  novice: ["frog", "lamb", "chick", "bunny"],
  greedy: ["koala", "tabby", "panda", "pup"],
  expert: ["raccoon", "fox", "owl", "tiger"],
  program: ["robot", "robot", "robot", "robot"],
};

const [DARK, WHITE, PINK] = ["#2a1d16", "#fffaf0", "#ef9aa5"];

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 100-.01z`;

const HEAD = oval(20, 23, 13, 12);
const EYE = oval(14.5, 21, 1.7);
const NOSE = "M17.5 25h2.6v3z";
const MOUTH = "M19.6 27h.5v2.5q-2 2-4 .3l.4-.6q1.7 1.3 3.1 0z";
const POINTED_EAR = "M7 19L6 5l12 7z";

/**
 * The ground, then shapes from back to front. Each is drawn a second time in the mirror, so only left halves are given.
 * @type {{ [animal: string]: [string, ...[colour: string, path: string][]] }}
 */
const DRAWINGS = {
  frog: [
    "#f6e3a1",
    ["#62b04f", oval(20, 25, 15, 10) + oval(12, 14, 5.5)],
    [WHITE, oval(12, 14, 3.5)],
    [DARK, `${oval(12.5, 14, 1.8)}M10 25q4 3 10.1 3v2q-7 0-10.1-5z`],
  ],
  lamb: [
    "#8fc7ee",
    ["#6d5a4e", oval(6, 20, 5, 2.5)],
    ["#e9c9a8", oval(20, 24, 10, 12)],
    [WHITE, oval(12, 14, 5) + oval(18, 11, 5.5)],
    [DARK, oval(15.5, 22.5, 1.6) + NOSE + MOUTH],
  ],
  chick: [
    "#9fd8c8",
    ["#ffd83d", `${HEAD}M20.1 13q-7-5-3-9l3.1 4z`],
    [PINK, oval(11.5, 26, 2.3, 1.5)],
    [DARK, EYE],
    ["#ee7420", "M20.1 22.5L15.5 26l4.6 4.5z"],
  ],
  bunny: [
    "#d3b8ee",
    [WHITE, oval(14, 10, 3.8, 9) + oval(20, 25, 12, 10.5)],
    [PINK, oval(14, 9.5, 1.7, 6) + NOSE],
    [DARK, oval(14.5, 23, 1.7) + MOUTH],
  ],
  koala: [
    "#bcd98a",
    ["#8f98a3", oval(8, 15, 7) + HEAD],
    ["#e3e6ea", oval(7.5, 15, 3.8)],
    [DARK, oval(13.5, 22, 1.6) + oval(20, 25.5, 3.5, 5)],
  ],
  tabby: [
    "#f0b9d0",
    ["#9b9186", POINTED_EAR + HEAD],
    [WHITE, oval(17.5, 28.5, 4.5, 3.8)],
    ["#55493f", "M19 11h1.1v7zM14.5 12.5l2-.8.5 5zM7 23l5 1.5-4.5 1z"],
    [PINK, `M8.5 14l-.3-5.5 5 3z${NOSE}`],
    [DARK, EYE + MOUTH],
  ],
  panda: [
    "#8fd0a0",
    [DARK, oval(9.5, 12, 5)],
    [WHITE, HEAD],
    [DARK, oval(14, 21.5, 3.5, 4.3) + NOSE + MOUTH],
    [WHITE, oval(14.7, 21, 1.2)],
  ],
  pup: [
    "#a9c8f2",
    ["#e3c08d", oval(20, 22, 11.5, 12.5)],
    ["#4a3526", "M14 10Q2 9 3 26q7 3 11-16z"],
    ["#4a3526", oval(20, 28.5, 6.5, 5.5)],
    [PINK, oval(20, 32.5, 2.2, 3)],
    ["#111", oval(15.5, 20, 1.7) + oval(20, 26, 3, 2.1)],
  ],
  raccoon: [
    "#f2c58d",
    ["#7c8088", POINTED_EAR + HEAD],
    [WHITE, oval(14, 20, 6, 4.5) + oval(20, 29, 6, 5)],
    [DARK, `M19 21q-7-5-12 4 7 3 12-1z${NOSE}${MOUTH}`],
    [WHITE, oval(14, 22, 1.4)],
  ],
  fox: [
    "#bfe3d4",
    ["#e8742a", "M7 19L6 4l11 8h3.1v23L4 24z"],
    [DARK, "M8.5 14L8.2 8l4.8 4z"],
    [WHITE, "M4 24q11-2 16.1 7v5Q10 32 4 24z"],
    [DARK, oval(14.5, 21.5, 1.7) + oval(20, 32, 2.4, 2)],
  ],
  owl: [
    "#3c4f86",
    ["#96643a", `M7 18L7 6l10 6z${oval(20, 25, 14, 15)}`],
    ["#f7e6c4", oval(14, 21, 6.2)],
    ["#f3b52a", `${oval(14, 21, 3.7)}M20.1 23L17.5 26l2.6 5.5z`],
    [DARK, oval(14, 21, 2.1)],
  ],
  tiger: [
    "#7fb8a0",
    ["#f29a2e", oval(9.5, 12.5, 4.5) + HEAD],
    [WHITE, oval(9.5, 12.5, 2) + oval(17, 29, 5.5, 4.5)],
    [DARK, `M15 13l5.1-.5v2zM16 16.5l4.1-.5v1.8zM7 21l4.5 2-4.5 1zM8 27l4-.5-3 3z${EYE}${NOSE}${MOUTH}`],
  ],
  robot: [
    "#3c4f86",
    ["#ee7420", `${oval(20, 6, 2.5)}M4 19h4v9H4z`],
    ["#cfd6de", "M19.2 8h.9v27H11q-4 0-4-4V16q0-4 4-4h8.2z"],
    [DARK, `${oval(14.5, 21, 3.2)}M13 28h7.1v3H13z`],
    ["#7fe3ff", oval(14.5, 21, 1.7)],
  ],
};

/** @type {(level: string, seat: number) => string} */
export const animalOf = (level, seat) => ANIMALS[level][seat];

/** @param {string} animal */
export function animalFace(animal) {
  const [ground, ...shapes] = DRAWINGS[animal];
  return svg(
    "svg",
    { class: "avatar", viewBox: "0 0 40 40", "aria-hidden": "true", "data-animal": animal },
    svg("rect", { width: 40, height: 40, fill: ground }),
    shapes.flatMap(([fill, d]) =>
      [null, "matrix(-1 0 0 1 40 0)"].map((transform) => svg("path", { d, fill, transform })),
    ),
  );
}
