// Mirrors a view's state into the address bar.

/** Safari throws after 100 changes of address in 30 seconds. */
const THROTTLE_MS = 350;
/** Keystrokes, or the moves of a drag, closer together than this make one entry in the history. */
const BURST_MS = 1200;

export class Address {
  /** @type {string | undefined} */
  #unwritten;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #typedAt = -Infinity;

  /** Replaces the address, soon. @param {string} hash */
  replace(hash) {
    this.#unwritten = hash;
    if (this.#timer !== undefined) return;
    this.flush();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#unwritten) this.replace(this.#unwritten);
    }, THROTTLE_MS);
  }

  /** Goes to a new address, which Back undoes. @param {string} hash @param {boolean} isTyped */
  push(hash, isTyped) {
    const isSameBurst = isTyped && performance.now() - this.#typedAt < BURST_MS;
    this.#typedAt = isTyped ? performance.now() : -Infinity;
    if (isSameBurst) return this.replace(hash);
    this.flush();
    write("pushState", hash);
  }

  /** Writes the latest address now, as before leaving it. */
  flush() {
    if (this.#unwritten) write("replaceState", this.#unwritten);
    this.#unwritten = undefined;
  }

  /** Forgets what was not yet written, because the browser has gone somewhere else. */
  abandon() {
    this.#unwritten = undefined;
    this.#typedAt = -Infinity;
  }
}

/** @param {"pushState" | "replaceState"} method @param {string} hash */
function write(method, hash) {
  try {
    history[method](null, "", hash);
  } catch {
    // The browser is rationing changes. "Copy link" does not read the address, so it stays right.
  }
}
