// The MEX table: the figure, the working beneath it, and the controls that step through it.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { call } from "../../engine/pool.js";
import { checkBox, menu } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { bigNumberBox } from "../../ui/number-box.js";
import { Query } from "../../ui/query.js";
import { renderPhrase, sentenceFor } from "../../ui/sentences.js";
import { Stepper } from "../../ui/stepper.js";
import { nameHeaps } from "./blocks.js";
import { chooseHeaps, heapsReached } from "./columns.js";
import {
  greater,
  heapAttribute,
  LAST_HEAP,
  LAST_PLAIN,
  lesser,
  runsOfHeaps,
  stepAt,
  written,
} from "./heaps.js";
import { Prediction } from "./prediction.js";
import { renderStrip, roomFor } from "./strip.js";
import { stepsOf } from "./track.js";
import { renderWorking } from "./working.js";

/** @import { StepOption } from "./heaps.js" */
/** @import { Proved } from "./proof.js" */
/** @import { Game, MexView } from "./mex-view.js" */
/** @import { Frame } from "./strip.js" */

const SPEEDS = /** @type {const} */ (["0.5", "1", "2", "4", "16"]);
/** One heap at speed 1. */
const BEAT_MS = 1700;
/** How far the scrubber goes while no period is known. */
const UNPROVED_HEAPS = 1000n;
const MOST_EXPORTED = 1001n;

export class Table {
  /** @type {bigint | undefined} A filled heap whose arcs are shown again. */
  #pointed;
  /** @type {StepOption | undefined} */
  #litMove;
  /** @type {Frame | undefined} */
  #scrolledFor;
  /** @type {Proved | undefined} */
  #cycle;
  #view;
  /** @type {Query<[Game, string, number, string[]], Frame>} */
  #frame;
  #inspected;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    /** @type {Stepper} */
    this.stepper = new Stepper(view, () => this.#track);
    this.prediction = new Prediction(view, this.stepper.keys.ArrowRight);
    this.#frame = new Query(view, async ({ signal }, game, digits, room, landmarks) => {
      const step = await stepAt(game, digits, signal);
      const { heap } = step;
      // An all-but game reaches nearly every heap, and those would crowd out the windows.
      const reached = view.hasSaltus ? [] : heapsReached(step);
      const heaps = chooseHeaps(heap, reached, room, landmarks.map(BigInt));
      const filled = runsOfHeaps(heaps.filter((shown) => shown <= heap));
      const nimbers = await call("nimbers", [...game, filled.flat()], { signal });
      const last = this.#frame.value;
      return {
        game: game[0],
        step,
        heaps,
        nimbers,
        isNew: last?.game === game[0] && last.step.heap === heap - 1n,
      };
    });
    view.intake.add(this.#frame);
    this.#inspected = new Query(
      view,
      ({ signal }, /** @type {Game} */ game, /** @type {string} */ heap) =>
        stepAt(game, heap, signal),
    );
    view.addController(this);
  }

  /** The heap that the steps start from. @returns {bigint} */
  get first() {
    return heapAttribute(this.#view, "first") ?? 0n;
  }

  /** The step on show, unless the game fails there. */
  get step() {
    return this.#frame.error ? undefined : this.#frame.value?.step;
  }

  /** Whether the first step is still on its way. */
  get isAwaited() {
    return !this.#frame.value && !this.#frame.error;
  }

  /** The heap that the steps may not pass, if one was given. */
  get #limit() {
    return heapAttribute(this.#view, "last", this.first);
  }

  get #heap() {
    if (this.#view.getAttribute("heap") !== "last")
      return this.#within(heapAttribute(this.#view, "heap") ?? 0n);
    return this.#cycle || this.#limit !== undefined ? this.#lastHeap : this.first;
  }

  /** @param {bigint} heap */
  #within(heap) {
    return lesser(greater(heap, this.first), this.#limit ?? LAST_HEAP);
  }

  /** Whether the learner has yet to find the nimber of the heap on show. */
  get #isAsking() {
    const step = this.#frame.value?.step;
    return this.prediction.isOpen(step?.heap === this.#heap ? step : undefined);
  }

  /** Whether some nimber up to the last step is still to be predicted. */
  get hasSecrets() {
    return this.prediction.isOn && (this.#heap < this.#lastHeap || this.#isAsking);
  }

  /** A prediction takes two clicks: the question, and the answer. @returns {import("../../ui/clicker.js").Steps} */
  get steps() {
    const each = this.prediction.isOn ? 2 : 1;
    // Far along, the steps count from a later heap than the first, so that they stay exact.
    const origin = greater(
      this.first,
      this.#heap - ((this.#heap - this.first) % LAST_PLAIN) - LAST_PLAIN,
    );
    const stepOf = (/** @type {bigint} */ heap) => (Number(heap - origin) + 1) * each - 1;
    return {
      at: stepOf(this.#heap) - Number(this.#isAsking),
      last: stepOf(this.#lastHeap),
      go: (step) => this.go(origin + BigInt(Math.floor(step / each)), step % each === 1),
    };
  }

  /** The heaps of an exported table: all the steps if they are few, and always the present one. */
  get exportedHeaps() {
    const isShort = this.#lastHeap < this.first + MOST_EXPORTED && (this.#cycle || this.#limit);
    const end = greater(
      this.#heap,
      lesser(this.#lastHeap, isShort ? LAST_HEAP : this.first + 119n),
    );
    const first = greater(this.first, end - MOST_EXPORTED + 1n);
    return { first, count: Number(end - first) + 1 };
  }

  get #speed() {
    return this.#view.choice("speed", SPEEDS) ?? "1";
  }

  /** The heap that completes the second window, and so the proof. */
  get #proofHeap() {
    const cycle = this.#cycle;
    return cycle && cycle.start + cycle.period + cycle.window - 1n;
  }

  get #lastHeap() {
    return this.#limit ?? this.#within(this.#proofHeap ?? this.first + UNPROVED_HEAPS);
  }

  /** @param {Game} game @param {Proved | undefined} cycle */
  update(game, cycle) {
    this.#cycle = cycle;
    // At the step that completes the proof, the ends of both windows are on show.
    const { start = 0n, period = 0n, window = 0n } = cycle ?? {};
    const landmarks =
      this.#heap === this.#proofHeap ? [start, start + window - 1n, start + period] : [];
    const room = Math.min(
      // There a nimber is as long as its heap, and has larger digits.
      roomFor(
        this.#heap,
        this.#view.figureWidth * (this.#view.hasSaltus && this.#heap > 99n ? 0.88 : 1),
      ),
      Number(this.#limit ?? Infinity) + 1,
    );
    this.#frame.ask(game, String(this.#heap), room, landmarks.map(String));
    if (this.#pointed === undefined || this.#pointed >= this.#heap) this.#inspected.clear();
    else this.#inspected.ask(game, String(this.#pointed));
    if (this.#frame.error || this.#heap === this.#limit) this.stepper.isPlaying = false;
  }

  hostUpdated() {
    const scroller = this.#view.renderRoot.querySelector(".scroller");
    if (scroller && this.#scrolledFor !== this.#frame.value)
      scroller.scrollLeft = scroller.scrollWidth;
    this.#scrolledFor = this.#frame.value;
  }

  /** @returns {import("../../ui/stepper.js").Track} */
  get #track() {
    const [heap, last, limit] = [this.#heap, this.#lastHeap, this.#limit ?? LAST_HEAP];
    const { heapAt, ...steps } = stepsOf({ heap, first: this.first, last, limit });
    return {
      ...steps,
      playsOn: !this.#cycle,
      beatMs: BEAT_MS / Number(this.#speed),
      // The next step waits for this one to be on show, and for the pointer to leave an earlier one.
      isHeld: !this.#frame.fresh || this.#inspected.value !== undefined,
      reveal: this.#isAsking ? () => this.go(this.#heap, true) : undefined,
      show: (step) => {
        this.#pointed = undefined;
        if (this.#cycle && heapAt(step) === last) this.stepper.isPlaying = false;
        this.#view.change({ heap: heapAt(step), guess: null });
      },
    };
  }

  /** Stops, and shows a heap. @param {bigint} heap @param {boolean} [isAnswered] in a prediction */
  go(heap, isAnswered = false) {
    this.stepper.stop();
    this.#pointed = undefined;
    this.#view.change({ heap: this.#within(heap), guess: isAnswered ? "shown" : null });
  }

  /** @returns {Record<string, () => void>} */
  get keys() {
    const shiftSpeed = (/** @type {number} */ by) => () =>
      this.#view.change({ speed: SPEEDS[SPEEDS.indexOf(this.#speed) + by] ?? this.#speed });
    return {
      ...this.stepper.keys,
      "-": shiftSpeed(-1),
      "+": shiftSpeed(1),
      ...this.prediction.keys,
    };
  }

  render() {
    const [frame, error] = [this.#frame.value, this.#frame.error];
    const [strip, explanation] = frame && !error ? this.#renderFigure(frame) : [];
    const isActedOut =
      frame?.isNew && !this.#inspected.value && Number(this.#speed) < 16 && !this.prediction.isOn;
    // The controls come before anything whose height varies, so that they hold still under a finger.
    return html`<div class="table stack ${isActedOut ? "acted" : ""}" .style=${`--beat: ${this.#track.beatMs}ms`}>
      <div class="scroller" tabindex="0" role="group" aria-label="MEX table. The arrow keys step through it, and space plays it.">${strip}</div>
      ${this.#renderControls()}${this.#view.isHuge ? this.#renderJumps() : nothing}${this.#view.slip ? nothing : renderError(error)}
      ${this.#view.shows("table") ? html`<div class="explanation card stack">${explanation}</div>` : nothing}
    </div>`;
  }

  /** @param {Frame} frame */
  #renderFigure(frame) {
    const shown = this.#inspected.value ?? frame.step;
    // The last frame stays on show until the next comes, and must neither flicker nor tell.
    const isSecret = frame.step.heap >= this.#heap && this.#isAsking;
    const isStale = this.#frame.isPending && frame.game !== this.#view.gameName;
    const strip = renderStrip({
      frame: isSecret ? { ...frame, nimbers: frame.nimbers.subarray(0, -1) } : frame,
      shown,
      litMove: this.#litMove,
      cycle: isStale || this.hasSecrets ? undefined : this.#cycle,
      width: this.#view.figureWidth,
      point: (heap) => {
        this.#pointed = heap;
        frame.isNew = false;
        this.#view.requestUpdate();
      },
    });
    const light = (/** @type {StepOption | undefined} */ option) => {
      this.#litMove = option;
      this.#view.requestUpdate();
    };
    const isAsked = isSecret && shown === frame.step;
    const isProof = shown.heap === this.#proofHeap && !isAsked;
    const explanation = html`${this.prediction.render(frame.step, isSecret, this.#heap === this.#limit)}
      <p class="sentence" aria-live=${this.stepper.isPlaying && !this.prediction.isOn ? "off" : "polite"}>
        ${shown === frame.step ? this.prediction.renderVerdict(shown) : nothing}
        ${isAsked ? nothing : keyed(shown.heap, renderPhrase(sentenceFor(shown)))}
        ${isProof && this.#cycle ? html`<b>${this.#conclusion(this.#cycle)}</b>` : nothing}
      </p>
      ${renderWorking(shown, this.#litMove, light, isAsked)}`;
    return [strip, explanation];
  }

  /** What the step that completes the second window proves. @param {Proved} cycle */
  #conclusion({ start, window, saltus }) {
    const { noun, subtracts, largestMove } = this.#view;
    const last = window > 1n ? `${written(window)} ${noun}s are` : `${noun} is`;
    const like = saltus ? `${written(saltus)} higher than` : "the same as";
    const earlier = `${window > 1n ? "those" : "that"} of ${nameHeaps(start, window)}`;
    const reason =
      subtracts && largestMove === window
        ? `No move takes more than ${written(window)}, so`
        : "That is enough to prove that";
    return `The last ${last} ${like} ${earlier}. ${reason} from here everything repeats.`;
  }

  /** No slider could find the heaps where a huge set does something new. */
  #renderJumps() {
    const jump = (/** @type {bigint | undefined} */ heap, /** @type {string} */ name) =>
      heap && heap === this.#within(heap)
        ? html`<button type="button" class="link" title="heap ${written(heap)}" @click=${() => this.go(heap)}>${name}</button>`
        : nothing;
    const cycle = this.hasSecrets ? undefined : this.#cycle;
    return html`<p class="jumps row options"><span class="label">Jump to</span>
      ${jump(this.#view.largestMove, "the first heap that allows the largest move")}
      ${jump(cycle?.preperiod, "the repeating block")}${jump(cycle && this.#proofHeap, "the end of the proof")}
    </p>`;
  }

  #renderControls() {
    const { stepper, first } = this;
    const [heap, limit] = [this.#heap, this.#limit ?? LAST_HEAP];
    const set = (/** @type {bigint} */ heap) => this.go(heap);
    const box = bigNumberBox({ label: "Heap", value: heap, least: first, most: limit, set });
    return html`<div class="transport row">
      ${stepper.renderButtons()}${stepper.renderSlider("Scrub through the heaps")}
      <label class="control options" @focusin=${() => stepper.stop()}><span>Heap</span>${box}</label>
      <div class="speed options">${menu(
        "Speed",
        SPEEDS.map((speed) => [speed, `${speed}×`]),
        this.#speed,
        (speed) => this.#view.change({ speed }),
      )}</div>
      <div class="predict options" title="Hide each nimber until you have named it">${checkBox("Predict", this.prediction.isOn, () => this.prediction.toggle())}</div>
    </div>`;
  }
}
