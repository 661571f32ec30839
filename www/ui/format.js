// Numbers and lists in sentences.

const NUMBER = new Intl.NumberFormat("en-US");

/** @param {number | bigint} number */
export function grouped(number) {
  return NUMBER.format(number);
}

/** "1 brick", "2 bricks". @param {number | bigint} count @param {string} noun @param {string} [plural] */
export function counted(count, noun, plural = `${noun}s`) {
  return `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;
}

/**
 * "2, 4 and 7". Numbers in a list have no commas of their own, and a long list is cut short.
 * @param {(number | string)[]} items @param {string} [conjunction] @param {number} [most]
 */
export function listed(items, conjunction = "and", most = 8) {
  if (items.length > most) {
    return `${items.slice(0, most - 1).join(", ")} ${conjunction} others (${grouped(items.length)} in all)`;
  }
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A set's name with room to breathe and to wrap, cut short if it is very long. @param {string} name */
export function spaced(name) {
  const text = name.replaceAll(",", ", ");
  return text.length > 90 && /\{[\d., ]+\}$/.test(text)
    ? `${text.slice(0, text.lastIndexOf(",", 70))}, …${text.slice(text.lastIndexOf(","))}`
    : text;
}

/** The name of a member of a family. @param {number[]} set @param {{ prefix: string } | undefined} family */
export function memberName(set, family) {
  return `${family?.prefix ?? ""}{${set}}`;
}

/** A set's name as a link holds it. @param {string} name */
export function unbraced(name) {
  return /^\{[\d.,]+\}$/.test(name) ? name.slice(1, -1) : name;
}

/** A number of up to 1,000 digits, with its middle left out if it is long. @param {string} digits */
export function abridged(digits) {
  if (digits.length <= 21) return NUMBER.format(BigInt(digits));
  return `${digits.slice(0, 6)}…${digits.slice(-6)} (${grouped(digits.length)} digits)`;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** `count` whole numbers from `first`. @param {number} first @param {number} count */
export function range(first, count) {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => first + index);
}

/**
 * Cuts increasing numbers into runs of neighbours.
 * @param {number[]} numbers
 * @returns {[first: number, count: number][]}
 */
export function runsOf(numbers) {
  /** @type {[number, number][]} */
  const runs = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run && run[0] + run[1] === number) run[1]++;
    else runs.push([number, 1]);
  }
  return runs;
}

/** Increasing numbers, with each run of four or more as a range. @param {number[]} numbers */
export function withRanges(numbers) {
  return runsOf(numbers).flatMap(([first, count]) =>
    count < 4 ? range(first, count).map(String) : `${first}–${first + count - 1}`,
  );
}
