/** @import { View } from "./view.js" */

/**
 * The answer to a view's latest question. A new question cancels the old, so a slow old answer
 * never overwrites a newer one; until the new answer comes, the old value stays on show.
 * @template {unknown[]} Args
 * @template Value
 */
export class Query {
  /** @type {Value | undefined} */
  value;
  /** @type {Error | undefined} */
  error;
  isPending = false;
  /** How much of the pending work is done. */
  progress = 0;
  /** @type {string | undefined} */
  #key;
  #controller = new AbortController();
  #view;
  #run;

  /**
   * @param {View} view
   * @param {(options: { signal: AbortSignal, onProgress: (done: number) => void }, ...args: Args) => Promise<Value>} run
   */
  constructor(view, run) {
    this.#view = view;
    this.#run = run;
    view.work.add(this);
    view.addController(this);
  }

  /** The value, if it answers the latest question. */
  get fresh() {
    return this.isPending || this.error ? undefined : this.value;
  }

  /**
   * Asks, unless this is the question that was last asked.
   * @param {Args} args
   */
  ask(...args) {
    const key = JSON.stringify(args);
    if (key === this.#key) return;
    this.cancel();
    this.#key = key;
    this.isPending = true;
    const { signal } = this.#controller;
    /** @param {Partial<Query<Args, Value>>} news */
    const report = (news) => {
      if (signal.aborted) return;
      Object.assign(this, news);
      this.#view.requestUpdate();
    };
    this.#run({ signal, onProgress: (progress) => report({ progress }) }, ...args).then(
      (value) => report({ value, isPending: false }),
      (error) => report({ error, isPending: false }),
    );
  }

  /** Drops the question, and keeps the last value. */
  cancel() {
    if (this.#key === undefined) return;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#key = this.error = undefined;
    this.isPending = false;
    this.progress = 0;
  }

  /** Drops the question and the value. */
  clear() {
    this.cancel();
    this.value = undefined;
  }

  /** Drops unfinished work. The view asks again when it is next drawn. */
  pause() {
    if (this.isPending) this.cancel();
  }

  hostDisconnected() {
    this.pause();
  }
}
