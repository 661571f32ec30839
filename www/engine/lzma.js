// Unpacks the `.lzma` format, which holds the wasm in a fifth less than gzip does. Browsers have no
// decoder for it, and the packer's own would add 14 kB. The input is the build's own.

import { soon } from "./soon.js";

/** The page has a turn after this many bytes, which take about a frame. */
const SLICE = 1 << 16;
/** Probabilities have 11 bits, and each bit that is read moves its own a 32nd of the way. */
const [SCALE, INERTIA] = [11, 5];
const STATES = 12;
/** In the states from this one on, the last thing read was a match. */
const AFTER_MATCH = 7;
const MOST_PHASES = 16;

/** @param {number} count */
const evenOdds = (count) => new Uint16Array(count).fill(1 << (SCALE - 1));

/** Reads bits from an arithmetic code. Its 32-bit unsigned numbers are kept as signed ones, for speed. */
class RangeDecoder {
  #range = -1;
  #code;
  #bytes;
  #place = 5;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#code = new DataView(bytes.buffer, bytes.byteOffset).getInt32(1);
  }

  /** @param {number} bound the part of the range that stands for 0 */
  #isPast(bound) {
    return (this.#code ^ (1 << 31)) >= (bound ^ (1 << 31));
  }

  #refill() {
    if (this.#range >>> 24 > 0) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.#bytes[this.#place++];
  }

  /** @param {Uint16Array} odds @param {number} index */
  bit(odds, index) {
    const chance = odds[index];
    const bound = Math.imul(this.#range >>> SCALE, chance);
    const bit = this.#isPast(bound) ? 1 : 0;
    this.#range = bit ? (this.#range - bound) | 0 : bound;
    if (bit) this.#code = (this.#code - bound) | 0;
    odds[index] += bit ? -(chance >> INERTIA) : ((1 << SCALE) - chance) >> INERTIA;
    this.#refill();
    return bit;
  }

  /** Bits that are as likely 0 as 1. @param {number} count */
  plain(count) {
    let value = 0;
    for (let place = 0; place < count; place++) {
      this.#range >>>= 1;
      const bit = this.#isPast(this.#range) ? 1 : 0;
      if (bit) this.#code = (this.#code - this.#range) | 0;
      value = 2 * value + bit;
      this.#refill();
    }
    return value;
  }

  /** A number from its highest bit down, each in the context of those before. @param {Uint16Array} odds @param {number} start @param {number} count */
  tree(odds, start, count) {
    let node = 1;
    while (node >> count === 0) node = 2 * node + this.bit(odds, start + node);
    return node - (1 << count);
  }

  /** The same from its lowest bit up. @param {Uint16Array} odds @param {number} start @param {number} count */
  reversedTree(odds, start, count) {
    const bits = this.tree(odds, start, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = 2 * value + ((bits >> place) & 1);
    return value;
  }
}

/** @param {RangeDecoder} input @returns {(phase: number) => number} reads the length of a match */
function lengthReader(input) {
  const [choice, short, middle, long] = [2, 8 * MOST_PHASES, 8 * MOST_PHASES, 256].map(evenOdds);
  return (phase) => {
    if (!input.bit(choice, 0)) return 2 + input.tree(short, 8 * phase, 3);
    return input.bit(choice, 1)
      ? 18 + input.tree(long, 0, 8)
      : 10 + input.tree(middle, 8 * phase, 3);
  };
}

/** @param {RangeDecoder} input @returns {(length: number) => number} reads how far back a match starts */
function distanceReader(input) {
  const [slots, near, aligned] = [256, 128, 16].map(evenOdds);
  return (length) => {
    const slot = input.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << count;
    if (slot < 14) return 1 + base + input.reversedTree(near, base - slot, count);
    return 1 + base + 16 * input.plain(count - 4) + input.reversedTree(aligned, 0, 4);
  };
}

/**
 * After a match, the byte that it would have gone on with is a guide until the first bit that differs.
 * @param {RangeDecoder} input @param {Uint16Array} odds @param {number} start @param {number} guide -1 for none
 */
function readByte(input, odds, start, guide) {
  let node = 1;
  for (let place = 7, isGuided = guide >= 0; place >= 0; place--) {
    const expected = (guide >> place) & 1;
    const bit = input.bit(odds, start + node + (isGuided ? 256 + 256 * expected : 0));
    isGuided &&= bit === expected;
    node = 2 * node + bit;
  }
  return node & 255;
}

/** @param {Uint8Array} file with the unpacked size in its header */
export async function unpack(file) {
  const contextBits = file[0] % 9;
  const placeMask = (1 << (Math.floor(file[0] / 9) % 5)) - 1;
  const phaseMask = (1 << Math.floor(file[0] / 45)) - 1;
  const output = new Uint8Array(new DataView(file.buffer, file.byteOffset).getUint32(5, true));
  const input = new RangeDecoder(file.subarray(13));
  const bytes = evenOdds((768 * (placeMask + 1)) << contextBits);
  const [isMatch, isLong, isRecent, isOlder] = Array.from({ length: 4 }, () =>
    evenOdds(STATES * MOST_PHASES),
  );
  const [newLength, recentLength, distance] = [
    lengthReader(input),
    lengthReader(input),
    distanceReader(input),
  ];
  /** The distances of the last four matches. */
  const recent = Int32Array.of(1, 1, 1, 1);

  let [place, state] = [0, 0];

  /** Reads one byte, or one match. */
  function readPacket() {
    const phase = place & phaseMask;
    const context = state * MOST_PHASES + phase;
    const isAfterMatch = state >= AFTER_MATCH;
    if (!input.bit(isMatch, context)) {
      const last = place > 0 ? output[place - 1] : 0;
      const start = 768 * (((place & placeMask) << contextBits) + (last >> (8 - contextBits)));
      output[place] = readByte(input, bytes, start, isAfterMatch ? output[place - recent[0]] : -1);
      place++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let length = 1;
    if (input.bit(isRecent, state)) {
      let age = 0;
      while (age < 3 && input.bit(isOlder, 3 * state + age)) age++;
      const chosen = recent[age];
      recent.copyWithin(1, 0, age)[0] = chosen;
      if (age > 0 || input.bit(isLong, context)) length = recentLength(phase);
      state = isAfterMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = newLength(phase);
      recent.copyWithin(1, 0)[0] = distance(length);
      state = isAfterMatch ? 10 : 7;
    }
    for (const end = place + length; place < end; place++)
      output[place] = output[place - recent[0]];
  }

  /** @param {number} end */
  function readUpTo(end) {
    while (place < end) readPacket();
  }

  while (place < output.length) {
    readUpTo(Math.min(place + SLICE, output.length));
    await new Promise((resolve) => soon(() => resolve(undefined)));
  }
  return output;
}
