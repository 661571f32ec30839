// Mirrors a view's state into the address bar and the history.

/** Safari throws after 100 changes of address in 30 seconds. A few quick clicks need not wait. */
const [THROTTLE_MS, BURST] = [350, 8];

/** @typedef {{ hash: string, link: string }} Entry Until a game is typed, the front page has one `hash`, whatever `link` its table is at. */

export class Address {
  /** @type {Entry | undefined} */
  #unwritten;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The browser changes its address a moment before it says so. Nothing is written in between. */
  #hash = location.hash;
  /** When the next change may be written. */
  #due = -Infinity;

  /**
   * Takes up the address that the browser has gone to, and forgets what was not yet written.
   * @returns {string | undefined} the link that was last shown there, unless the entry is new
   */
  arrive() {
    this.#unwritten = undefined;
    this.#hash = location.hash;
    const link = history.state?.link;
    if (link === undefined) this.#write("replaceState", { hash: this.#hash, link: "" });
    return link;
  }

  /** Replaces the entry, soon. @param {string} link @param {string} hash */
  replace(link, hash) {
    this.#unwritten = { hash, link };
    if (this.#timer !== undefined) return;
    const now = performance.now();
    this.#due = Math.max(this.#due, now - BURST * THROTTLE_MS) + THROTTLE_MS;
    if (this.#due <= now) return this.flush();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.flush();
    }, this.#due - now);
  }

  /** Goes to a new address, which Back undoes. @param {string} link @param {string} hash */
  push(link, hash) {
    this.flush();
    this.#write("pushState", { hash, link });
  }

  /** Writes the latest address now, as before leaving it. */
  flush() {
    if (this.#unwritten) this.#write("replaceState", this.#unwritten);
    this.#unwritten = undefined;
  }

  /** @param {"pushState" | "replaceState"} method @param {Entry} entry */
  #write(method, { hash, link }) {
    if (location.hash !== this.#hash) return;
    try {
      history[method]({ link }, "", hash || undefined);
    } catch {
      // The browser is rationing changes. "Copy link" does not read the address, so it stays right.
    }
    this.#hash = location.hash;
  }
}
