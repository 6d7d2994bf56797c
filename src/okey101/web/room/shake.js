// SHAKE-256 (FIPS 202). Browsers do not offer it, and offer no hash at all on a plain-HTTP address.

const RATE = 136;
const ROUNDS = 24;

/**
 * @param {bigint} lane
 * @param {number} by
 */
function rotate(lane, by) {
  return BigInt.asUintN(64, lane << BigInt(by)) | (lane >> BigInt(64 - by));
}

/**
 * Keccak-f[1600], in place. Lane (x, y) is `lanes[x + 5 * y]`.
 * @param {bigint[]} lanes
 */
function permute(lanes) {
  let register = 1;
  for (let round = 0; round < ROUNDS; round++) {
    // θ
    const parity = [0, 1, 2, 3, 4].map((x) => [0, 5, 10, 15, 20].reduce((sum, y) => sum ^ lanes[x + y], 0n));
    for (let i = 0; i < 25; i++) lanes[i] ^= parity[(i + 4) % 5] ^ rotate(parity[(i + 1) % 5], 1);
    // ρ and π
    let [x, y, moving] = [1, 0, lanes[1]];
    for (let step = 1; step < 25; step++) {
      [x, y] = [y, (2 * x + 3 * y) % 5];
      [moving, lanes[x + 5 * y]] = [lanes[x + 5 * y], rotate(moving, ((step * (step + 1)) / 2) % 64)];
    }
    // χ
    for (let start = 0; start < 25; start += 5) {
      const row = lanes.slice(start, start + 5);
      for (let i = 0; i < 5; i++) lanes[start + i] = row[i] ^ (~row[(i + 1) % 5] & row[(i + 2) % 5]);
    }
    // ι
    for (let bit = 0; bit < 7; bit++) {
      if (register & 1) lanes[0] ^= 1n << BigInt(2 ** bit - 1);
      register = ((register << 1) ^ ((register >> 7) * 0x71)) & 0xff;
    }
  }
}

/**
 * The endless output of SHAKE-256, byte by byte.
 * @param {Iterable<number>} bytes
 * @returns {Generator<number, never>}
 */
export function* shake256(bytes) {
  const padded = [...bytes, 0x1f];
  while (padded.length % RATE) padded.push(0);
  padded[padded.length - 1] |= 0x80;

  /** @type {bigint[]} */
  const lanes = Array(25).fill(0n);
  for (const [index, byte] of padded.entries()) {
    const place = index % RATE;
    lanes[place >> 3] ^= BigInt(byte) << BigInt(8 * (place % 8));
    if (place === RATE - 1) permute(lanes);
  }
  for (;;) {
    for (let place = 0; place < RATE; place++) {
      yield Number((lanes[place >> 3] >> BigInt(8 * (place % 8))) & 0xffn);
    }
    permute(lanes);
  }
}
