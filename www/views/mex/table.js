// The MEX table: the figure, the working beneath it, and the controls that step through it.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { call } from "../../engine/pool.js";
import { iconButton, menu, numberBox, slider } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { runsOf } from "../../ui/format.js";
import { Query } from "../../ui/query.js";
import { chooseHeaps } from "./columns.js";
import { renderStrip, roomFor } from "./strip.js";
import { renderSentence, renderWorking } from "./working.js";

/** @import { Cycle } from "../../engine/operations.js" */
/** @import { Game, MexView } from "./mex-view.js" */
/** @import { Frame } from "./strip.js" */

export const LAST_HEAP = 10 ** 15;
const SPEEDS = /** @type {const} */ (["0.5", "1", "2", "4", "16"]);
/** One heap at speed 1. */
const BEAT_MS = 1700;
/** How far the scrubber goes while no period is known. */
const UNPROVED_HEAPS = 1000;

export class Table {
  isPlaying = false;
  /** @type {number | undefined} A filled heap whose arcs are shown again. */
  #pointed;
  /** @type {number | undefined} */
  #litMove;
  /** @type {{ frame: Frame, id: ReturnType<typeof setTimeout> } | undefined} */
  #timer;
  /** @type {Frame | undefined} */
  #scrolledFor;
  /** @type {(Cycle & { window: number }) | undefined} */
  #cycle;
  #view;
  /** @type {Query<[Game, number, number, number[]], Frame>} */
  #frame;
  #inspected;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    this.#frame = new Query(view, async ({ signal }, game, heap, room, landmarks) => {
      const step = await call("step", [...game, heap], { signal });
      const heaps = chooseHeaps(
        heap,
        step.options.map((option) => option.leaves),
        room,
        landmarks,
      );
      const filled = runsOf(heaps.filter((shown) => shown <= heap));
      const nimbers = await call("nimbers", [...game, filled.flat()], { signal });
      const last = this.#frame.value;
      return {
        game: game[0],
        step,
        heaps,
        nimbers,
        isNew: last?.game === game[0] && last.step.heap === heap - 1,
      };
    });
    this.#inspected = new Query(
      view,
      ({ signal }, /** @type {Game} */ game, /** @type {number} */ heap) =>
        call("step", [...game, heap], { signal }),
    );
    view.addController(this);
  }

  get #heap() {
    if (this.#view.getAttribute("heap") === "last") return this.#cycle ? this.#lastHeap : 0;
    return this.#view.whole("heap", 0, LAST_HEAP) ?? 0;
  }

  get #speed() {
    return this.#view.choice("speed", SPEEDS) ?? "1";
  }

  /** The heap that completes the second window, and so the proof. */
  get #lastHeap() {
    const cycle = this.#cycle;
    return cycle ? cycle.preperiod + cycle.period + cycle.window - 1 : UNPROVED_HEAPS;
  }

  get #width() {
    const { width, em } = this.#view.size;
    return Math.floor(((width || 640) * 16) / em);
  }

  /** @param {Game} game @param {(Cycle & { window: number }) | undefined} cycle */
  update(game, cycle) {
    this.#cycle = cycle;
    // At the step that completes the proof, the ends of both windows are on show.
    const { preperiod = 0, period = 0, window = 0 } = cycle ?? {};
    const landmarks =
      cycle && this.#heap === this.#lastHeap
        ? [preperiod, preperiod + window - 1, preperiod + period]
        : [];
    this.#frame.ask(game, this.#heap, roomFor(this.#heap, this.#width), landmarks);
    if (this.#pointed === undefined || this.#pointed >= this.#heap) this.#inspected.clear();
    else this.#inspected.ask(game, this.#pointed);
    if (this.#frame.error) this.isPlaying = false;
  }

  /** The next step waits for this one to be on show, and for the pointer to leave an earlier one. */
  hostUpdated() {
    const frame = this.isPlaying && !this.#inspected.value ? this.#frame.fresh : undefined;
    if (frame !== this.#timer?.frame) {
      this.hostDisconnected();
      if (frame)
        this.#timer = {
          frame,
          id: setTimeout(() => this.#advance(), BEAT_MS / Number(this.#speed)),
        };
    }
    const scroller = this.#view.renderRoot.querySelector(".scroller");
    if (scroller && this.#scrolledFor !== this.#frame.value)
      scroller.scrollLeft = scroller.scrollWidth;
    this.#scrolledFor = this.#frame.value;
  }

  hostDisconnected() {
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
  }

  #advance() {
    const heap = Math.min(this.#heap + 1, LAST_HEAP);
    if (this.#cycle && heap === this.#lastHeap) this.isPlaying = false;
    this.#view.change({ heap });
  }

  /** Stops, and shows a heap. @param {number} heap */
  go(heap) {
    this.isPlaying = false;
    this.#pointed = undefined;
    this.#view.change({ heap: Math.min(Math.max(heap, 0), LAST_HEAP) });
    this.#view.requestUpdate();
  }

  /** @satisfies {Record<string, () => void>} */
  actions = {
    first: () => this.go(0),
    back: () => this.go(this.#heap - 1),
    forward: () => this.go(this.#heap + 1),
    last: () => this.go(this.#lastHeap),
    toggle: () => {
      this.isPlaying = !this.isPlaying;
      this.#pointed = undefined;
      if (this.isPlaying)
        this.#heap === this.#lastHeap ? this.#view.change({ heap: 0 }) : this.#advance();
      this.#view.requestUpdate();
    },
    slower: () => this.#shiftSpeed(-1),
    faster: () => this.#shiftSpeed(1),
  };

  /** @param {number} by */
  #shiftSpeed(by) {
    this.#view.change({ speed: SPEEDS[SPEEDS.indexOf(this.#speed) + by] ?? this.#speed });
  }

  render() {
    const [frame, error] = [this.#frame.value, this.#frame.error];
    const [strip, explanation] = frame && !error ? this.#renderFigure(frame) : [];
    const isActedOut = frame?.isNew && !this.#inspected.value && Number(this.#speed) < 16;
    // The controls come before anything whose height varies, so that they hold still under a finger.
    return html`<div class="table stack ${isActedOut ? "acted" : ""}" .style=${`--beat: ${BEAT_MS / Number(this.#speed)}ms`}>
      <div class="scroller" tabindex="0" role="group" aria-label="MEX table. The arrow keys step through it, and space plays it.">${strip}</div>
      ${this.#renderControls()}${renderError(error)}
      <div class="explanation card stack">${explanation}</div>
    </div>`;
  }

  /** @param {Frame} frame */
  #renderFigure(frame) {
    const shown = this.#inspected.value ?? frame.step;

    const strip = renderStrip({
      frame,
      shown,
      litMove: this.#litMove,
      cycle: this.#frame.isPending && frame.game !== this.#view.gameName ? undefined : this.#cycle,
      width: this.#width,
      point: (heap) => {
        this.#pointed = heap;
        frame.isNew = false;
        this.#view.requestUpdate();
      },
    });
    const light = (/** @type {number | undefined} */ take) => {
      this.#litMove = take;
      this.#view.requestUpdate();
    };
    const isProof = this.#cycle && shown.heap === this.#lastHeap;
    const explanation = html`<p class="sentence" aria-live=${this.isPlaying ? "off" : "polite"}>
        ${keyed(shown.heap, renderSentence(shown))}
        ${isProof ? html`<b>A whole window has now come again, so the rest must repeat.</b>` : nothing}
      </p>
      ${renderWorking(shown, this.#litMove, light)}`;
    return [strip, explanation];
  }

  #renderControls() {
    const { first, back, toggle, forward, last } = this.actions;
    const heap = this.#heap;
    const go = (/** @type {number} */ heap) => this.go(heap);
    return html`<div class="transport row">
      <div class="buttons">
        ${iconButton("first", "First", first, { key: "Home", isOff: heap === 0 })}
        ${iconButton("back", "Back", back, { key: "←", isOff: heap === 0 })}
        ${iconButton(this.isPlaying ? "pause" : "play", this.isPlaying ? "Pause" : "Play", toggle, { key: "space" })}
        ${iconButton("forward", "Forward", forward, { key: "→" })}
        ${iconButton("last", "Last", last, { key: "End", isOff: heap === this.#lastHeap })}
      </div>
      ${slider("Scrub through the heaps", heap, 0, Math.max(this.#lastHeap, heap), go)}
      <label class="control"><span>Heap</span>${numberBox("Heap", heap, 0, LAST_HEAP, go)}</label>
      ${menu(
        "Speed",
        SPEEDS.map((speed) => [speed, `${speed}×`]),
        this.#speed,
        (speed) => this.#view.change({ speed }),
      )}
    </div>`;
  }
}
