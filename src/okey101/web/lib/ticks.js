/**
 * Round numbers for an axis from `low` to `high`.
 * @param {number} low
 * @param {number} high
 */
export function ticksFor(low, high) {
  const unit = 10 ** Math.floor(Math.log10((high - low) / 5));
  const step = unit * ([1, 2, 5].find((size) => (high - low) / (size * unit) <= 5) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
