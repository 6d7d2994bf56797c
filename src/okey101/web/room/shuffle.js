// From seeds to a deal, as in docs/fair-deals.md. The browser works it out itself, to need no trust in the server.

import { shake256 } from "./shake.js";

/** @import { Fairness } from "../protocol.js" */

const LABEL = new TextEncoder().encode("okey101 deal 1");
const NUMBERED = ["red", "yellow", "blue", "black"].flatMap((colour) =>
  Array.from({ length: 13 }, (_, index) => `${colour}${index + 1}`),
);
const FULL_SET = [...NUMBERED, "fake"].flatMap((tile) => [tile, tile]);
const RACK_SIZE = 21;

/** @param {string} hex */
function bytesOf(hex) {
  return (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/**
 * The hash that binds its publisher to a seed. Both are 32 bytes in hexadecimal.
 * @param {string} seed
 */
export function commitment(seed) {
  const stream = shake256(bytesOf(seed));
  return Array.from({ length: 32 }, () => stream.next().value.toString(16).padStart(2, "0")).join("");
}

/**
 * The deal that these seeds give.
 * @param {Fairness} fairness
 * @param {number} givenDealer ignored where the dealer is drawn by lot
 */
export function fairDeal(fairness, givenDealer) {
  const stream = shake256([...LABEL, ...fairness.shares.flatMap((share) => bytesOf(share.seed ?? ""))]);
  /** @param {number} bound */
  function below(bound) {
    for (;;) {
      const byte = stream.next().value;
      if (byte < 256 - (256 % bound)) return byte % bound;
    }
  }

  const tiles = [...FULL_SET];
  for (let last = tiles.length - 1; last > 0; last--) {
    const pick = below(last + 1);
    [tiles[last], tiles[pick]] = [tiles[pick], tiles[last]];
  }
  let place = below(tiles.length);
  while (tiles[place] === "fake") place = below(tiles.length);
  const [indicator] = tiles.splice(place, 1);
  const dealer = fairness.dealer_by_lot ? below(4) : givenDealer;
  const racks = [0, 1, 2, 3].map((seat) => tiles.splice(0, RACK_SIZE + Number(seat === (dealer + 1) % 4)));
  return { dealer, indicator, racks, stock: tiles };
}
