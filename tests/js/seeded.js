/** Gives `below(limit)`, whose numbers follow from the seed, so that a failure can be run again. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
