// Why the sequence repeats, and the figures that describe it.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { renderError } from "../../ui/field.js";
import { counted, grouped, spaced, withRanges } from "../../ui/format.js";
import { chip } from "../../ui/nimber.js";
import { Query } from "../../ui/query.js";
import { windowReason } from "../../ui/sentences.js";
import { MOST_STRETCHES, nameHeaps, renderRow } from "./blocks.js";
import { ungrouped, written } from "./heaps.js";

/** @import { Pattern } from "../../engine/operations.js" */
/** @import { Game, MexView } from "./mex-view.js" */

/** @typedef {{ preperiod: bigint, period: bigint, saltus: bigint, start: bigint, window: bigint }} Proved With the first heap and the length of the window that comes again. */

export const MOST_HEAPS = 2 ** 50;
/** How many nimbers show at each end of a window that is too long to show whole. */
const END = 4;
/** The least width of the column that holds the windows, where the figures stand beside it. */
const ROW_WIDTH = 352;

export class Proof {
  #view;
  #period;
  #windows;
  #wholeWindows;
  #pPositions;
  #expansion;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    this.#period = new Query(view, async (options, /** @type {Game} */ game) => ({
      ...(await call("period", game, options)),
      window: await call("proofWindow", game, options),
      further: await call("furtherBudget", game, options),
    }));
    this.#pPositions = new Query(view, ({ signal }, /** @type {Game} */ game) =>
      call("pPositions", game, { signal }),
    );
    this.#expansion = new Query(view, ({ signal }, /** @type {Game} */ game) =>
      call("expansion", game, { signal }),
    );
    this.#windows = new Query(
      view,
      ({ signal }, /** @type {Game} */ game, /** @type {string[]} */ runs) =>
        call("nimbers", [...game, runs.map(BigInt)], { signal }),
    );
    this.#wholeWindows = new Query(view, ({ signal }, /** @type {Game} */ game) =>
      call("blocks", [...game, MOST_STRETCHES, true], { signal }),
    );
  }

  /** @returns {Proved | undefined} */
  get cycle() {
    const found = this.#period.fresh;
    if (!found?.window || !("period" in found)) return undefined;
    const { window } = found;
    const [preperiod, period, start, end] = [
      found.preperiod,
      found.period,
      window.start,
      window.end,
    ].map(BigInt);
    const saltus = BigInt(found.status === "arithmetic" ? found.saltus : 0);
    return { preperiod, period, saltus, start, window: end - start };
  }

  /** Whether the P-positions and the expansion can be listed. */
  get #hasLists() {
    return this.#view.subtracts && !this.#view.isHuge;
  }

  /** How many heaps can be known. With no period and no set of moves, only those that were searched. */
  get reach() {
    const found = this.#period.fresh;
    return found?.status === "unknown" && !this.#view.subtracts ? Number(found.searched) : Infinity;
  }

  /** A slip in a rule, which every other question about the game would meet too. */
  get slip() {
    const { error } = this.#period;
    return error && "kind" in error && error.kind === "arithmetic" ? error : undefined;
  }

  get isSearching() {
    return this.#period.isPending;
  }

  /** @param {Game} game @param {boolean} inFull whether the windows and the lists are on show */
  update(game, inFull) {
    this.#period.ask(game);
    for (const query of [this.#pPositions, this.#expansion]) {
      if (inFull && this.#period.fresh && this.#hasLists) query.ask(game);
      else query.clear();
    }
    const cycle = inFull && this.cycle;
    if (cycle && this.#view.isHuge) this.#wholeWindows.ask(game);
    else this.#wholeWindows.clear();
    if (!cycle) return this.#windows.clear();
    const { period, window } = cycle;
    // Each window is read with the nimber that follows it.
    const runs = (/** @type {bigint} */ start) =>
      window > 2 * END + 1
        ? [start, END, start + window - BigInt(END), END + 1]
        : [start, window + 1n];
    this.#windows.ask(game, [...runs(cycle.start), ...runs(cycle.start + period)].map(String));
  }

  /** The result in one line. */
  renderHeadline() {
    return html`<div class="stack" role="status">${this.#renderResult()}</div>`;
  }

  #renderResult() {
    const found = this.#period.fresh;
    const name = html`<span class="set">${spaced(this.#view.isHuge ? this.#view.gameName.replace(/\d+/g, ungrouped) : this.#view.gameName)}</span>`;
    if (this.#period.error) return renderError(this.#period.error);
    if (!found) {
      const progress = this.#period.progress;
      return html`<h2 class="searching">Looking for the period of ${name}…</h2>
        ${progress && !this.#view.isHuge ? html`<p class="note" aria-hidden="true">${counted(progress, "heap")} so far</p>` : nothing}`;
    }
    if (found.status === "periodic") {
      return html`<h2>${name} has <em>period ${written(found.period)}</em> and <em>preperiod ${written(found.preperiod)}</em></h2>`;
    }
    if (found.status === "arithmetic") {
      return html`<h2>${name} has <em>period ${written(found.period)}</em>, <em>saltus ${written(found.saltus)}</em> and <em>preperiod ${written(found.preperiod)}</em></h2>`;
    }
    if (found.status === "aperiodic") {
      return html`<h2>${name} has <em>no period</em></h2>
        <p>${found.reason} ${found.formula ? html`A formula gives them for a heap of any size: <b class="formula">${found.formula}</b>.` : "No formula is known."}</p>`;
    }
    const { further } = found;
    const search = () => this.#view.change({ "max-heaps": further });
    return html`<h2>The period of ${name} is <em>unknown after ${counted(BigInt(found.searched), "heap")}</em></h2>
      ${found.seems ? renderSeen(found.seems) : nothing}<p>${this.#hope}</p>
      ${this.#view.isHuge ? html`<p>With moves this large, Bricks works through a whole stretch of heaps at a time. This game has more stretches than it has searched so far.</p>` : nothing}
      <p>${further ? html`<button type="button" @click=${search}>Search further</button>` : "That is as far as Bricks can search."}</p>`;
  }

  /** Whether an unknown period is sure to exist. */
  get #hope() {
    const { subtracts, hasSaltus, isOfSet, isMisere, splits } = this.#view;
    if (hasSaltus)
      return "This game must have a period and a saltus, but Bricks has not yet searched far enough to find them.";
    if (!subtracts && !isOfSet)
      return `This game may have no period at all, because a ${splits ? "split" : "move"} can reach back to any earlier heap.`;
    const lack =
      isMisere && !subtracts
        ? "for this game Bricks proves periods only in normal play"
        : "no window has appeared twice so far";
    return `This game must have a period, because there are only so many different windows. But ${lack}.`;
  }

  render() {
    const cycle = this.cycle;
    return html`<section class="proof">
      <div class="stack">${this.renderHeadline()}${cycle ? this.#renderReason(cycle) : nothing}</div>
      ${this.#renderFigures()}
    </section>`;
  }

  /** @param {Proved} cycle */
  #renderReason({ preperiod, period, saltus, start: first, window }) {
    const nimbers = [...(this.#windows.fresh ?? [])];
    const line = (/** @type {number} */ index) => {
      const start = first + BigInt(index) * period;
      const values = nimbers.slice(
        (index * nimbers.length) / 2,
        ((index + 1) * nimbers.length) / 2,
      );
      const next = values.pop();
      const chips =
        values.length < window
          ? [values.slice(0, END).map(chip), "…", values.slice(END).map(chip)]
          : values.map(chip);
      const whole = this.#wholeWindows.fresh?.[index];
      return html`<div class="window window-${index + 1}">
        <b>${nameHeaps(start, window)}</b>${whole ? renderRow(whole, window, Math.min(this.#view.figureWidth, ROW_WIDTH)) : nothing}<span class="chips"><span class="chips framed">${chips}</span>${next === undefined ? nothing : html`→ ${chip(next)}`}</span>
      </div>`;
    };
    const reason = this.#view.subtracts
      ? windowReason(window, this.#view.noun)
      : html`These two windows are equal. They are so long that after any later move, the larger heap that is left
        lies where the nimbers already repeat. So two heaps that are one period apart always reach the same nimbers (the Guy–Smith theorem)`;
    const proof = this.#period.fresh?.proof;
    const rise = saltus ? ` and rises by ${written(saltus)} each time` : "";
    const result = `heap ${written(preperiod)} on, the sequence repeats every ${written(period)} heaps${rise}.`;
    return html`<div class="windows">${line(0)}${saltus ? html`<p class="rise">↓ add ${written(saltus)} to each</p>` : nothing}${line(1)}</div>
      <p>${proof ? `${proof} So from ${result}` : html`${reason}: from ${result}`}</p>
      ${this.#view.shows("table") ? html`<p><button type="button" class="link" @click=${() => this.#view.showInTable(first + period + window - 1n)}>See the windows in the table</button></p>` : nothing}`;
  }

  #renderFigures() {
    const found = this.#period.fresh;
    if (!found || found.status === "aperiodic") return nothing;
    const figure = (/** @type {string} */ name, /** @type {unknown} */ value, note = "") =>
      html`<dt>${name}</dt><dd>${value} ${note ? html`<span class="note">${note}</span>` : nothing}</dd>`;
    const strong = (/** @type {number | string} */ number) => html`<b>${written(number)}</b>`;
    if (found.status === "arithmetic") {
      return html`<dl class="figures card">
        ${figure("Period", strong(found.period), "heaps in the repeating block")}
        ${figure("Saltus", strong(found.saltus), "how much the nimbers rise from one block to the next")}
        ${figure("Preperiod", strong(found.preperiod), "heaps before the repeating starts")}
      </dl>`;
    }
    if (!found.outcome) return nothing;
    const outcome = figure(
      "Win/lose period",
      strong(found.outcome.period),
      `heaps in the repeating pattern of wins and losses, from heap ${written(found.outcome.preperiod)} on`,
    );
    const losses = figure(
      "P-positions",
      describe(this.#pPositions),
      "the heaps where the player to move loses",
    );
    if (found.status !== "periodic") return html`<dl class="figures card">${outcome}${losses}</dl>`;
    return html`<dl class="figures card">
      ${figure("Period", strong(found.period), "heaps in the repeating block")}
      ${figure("Preperiod", strong(found.preperiod), "heaps before the repeating starts")}
      ${figure("Immediately periodic", html`<b>${found.preperiod === 0 ? "yes" : "no"}</b>`)}
      ${outcome}
      ${figure(`Largest ${this.#view.noun}`, chip(found.max_nimber))}
      ${
        this.#hasLists
          ? [
              losses,
              figure(
                "Expansion",
                describe(this.#expansion),
                `moves that could be allowed without changing a ${this.#view.noun}`,
              ),
            ]
          : figure(
              "P-positions",
              `${found.p_positions === 1 ? "One heap" : `${written(found.p_positions)} heaps`} in every ${written(found.period)} ${found.p_positions === 1 ? "is" : "are"} lost for the player to move.`,
            )
      }
    </dl>`;
  }
}

/** @param {Record<"preperiod" | "period" | "saltus", number | string>} seen */
function renderSeen({ preperiod, period, saltus }) {
  const rise = saltus ? ` and to rise by ${written(saltus)} each time` : "";
  return html`<p class="seems">From heap ${written(preperiod)} on it <b>seems</b> to repeat every ${written(period)}${rise}.
    That is only seen, not proved, and a later heap may break it.</p>`;
}

/** @param {{ fresh: Pattern | null | undefined }} query */
function describe({ fresh: pattern }) {
  if (!pattern)
    return html`<span class="list">${pattern === null ? "not worked out: the period is too long" : "…"}</span>`;
  const { once, more_once, recurring, more_recurring, every } = pattern;
  if (recurring.length === 0)
    return html`<span class="list">${shortList(once, more_once)}${more_once ? nothing : html` <span class="note">(and no others)</span>`}</span>`;
  // A short block is written out three times, so that the reader sees it recur.
  const isShort = recurring.length < 4;
  const rounds = isShort
    ? [0, 1, 2].flatMap((round) => recurring.map((first) => first + round * every))
    : recurring;
  const lists = [shortList(once, more_once), shortList(rounds, more_recurring || isShort)];
  return html`<span class="list">${lists.filter(Boolean).join(", ")}
    <span class="note">(from ${grouped(recurring[0])} on, it repeats every ${grouped(every)})</span></span>`;
}

/** Increasing numbers, with runs as ranges and a long tail left out. @param {number[]} numbers @param {boolean} hasMore */
function shortList(numbers, hasMore) {
  const MOST = 10;
  const parts = withRanges(numbers);
  return [...parts.slice(0, MOST), ...(hasMore || parts.length > MOST ? ["…"] : [])].join(", ");
}
