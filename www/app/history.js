// Mirrors a view's state into the address bar and the history.

/** Safari throws after 100 changes of address in 30 seconds. */
const THROTTLE_MS = 350;

/** @typedef {{ hash: string, link: string }} Entry The front page has one `hash`, whatever `link` its table is at. */

export class Address {
  /** @type {Entry | undefined} */
  #unwritten;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The browser changes its address a moment before it says so. Nothing is written in between. */
  #hash = location.hash;
  /** @type {Element | undefined} What the user is typing in or dragging. All of that is one entry. */
  #editing;

  /**
   * Takes up the address that the browser has gone to, and forgets what was not yet written.
   * @returns {string | undefined} the link that was last shown there, unless the entry is new
   */
  arrive() {
    this.#unwritten = this.#editing = undefined;
    this.#hash = location.hash;
    const link = history.state?.link;
    if (link === undefined) this.#write("replaceState", { hash: this.#hash, link: "" });
    return link;
  }

  /** Replaces the entry, soon. @param {string} link @param {string} [hash] */
  replace(link, hash = link) {
    this.#unwritten = { hash, link };
    if (this.#timer !== undefined) return;
    this.flush();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#unwritten) this.replace(this.#unwritten.link, this.#unwritten.hash);
    }, THROTTLE_MS);
  }

  /** Goes to a new address, which Back undoes. @param {string} link @param {Element} [editing] */
  push(link, editing) {
    if (editing && editing === this.#editing) return this.replace(link);
    this.#editing = editing;
    this.flush();
    this.#write("pushState", { hash: link, link });
  }

  endEditing() {
    this.#editing = undefined;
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
