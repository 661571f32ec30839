// Which rule a move breaks, once the engine has refused it. Unless it enlarges a heap, such a move takes from every heap.

/** @param {number} k 0 for the Tribonacci game @param {number[]} from @param {number[]} to */
export function whyNot(k, from, to) {
  const taken = from.map((size, heap) => size - to[heap]);
  if (k) {
    const rule = k === 1 ? "be equal" : `differ by less than ${k}`;
    return `it takes ${taken[0]} from one heap and ${taken[1]} from the other, and the two amounts must ${rule}`;
  }
  const [least, middle, most] = taken.sort((a, b) => a - b);
  const second = `${most} is more than ${least} + ${middle} (rule 2)`;
  return least === middle
    ? `${second}, and it leaves a < c < b (rule 3)`
    : `${second}, and no two amounts are equal (rule 3)`;
}
