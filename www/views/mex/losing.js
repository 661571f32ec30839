// An exercise that needs no nimbers: mark the heaps from which the player to move must lose.

import { html, nothing } from "lit";
import { renderError } from "../../ui/field.js";
import { listed, range } from "../../ui/format.js";
import { Query } from "../../ui/query.js";
import { wordsFor } from "../../ui/sentences.js";
import { stepAt } from "./heaps.js";

/** @import { Step } from "./heaps.js" */
/** @import { Game, MexView } from "./mex-view.js" */

const HEAPS = 15;

/** Why a heap loses or wins, with the verdict on having marked it first. @param {Step} step */
function verdictOn({ heap, nimber, options }) {
  const win = options.find((option) => option.nimber === 0);
  if (nimber > 0 && !win)
    return ["Not quite.", `From ${heap} there is no move, and here that wins.`];
  if (win) {
    const { move, rest } = wordsFor(win);
    return [
      "Not quite.",
      `From ${heap} you can ${move} and leave ${rest}, from which the other player loses.`,
    ];
  }
  if (options.length === 0) return ["Right.", `From ${heap} there is no move, so you lose.`];
  const left = listed(
    options.map((option) => wordsFor(option).rest),
    "or",
    HEAPS,
  );
  return [
    "Right.",
    `From ${heap} you must leave ${left}, and from there the other player can win.`,
  ];
}

export class Losing {
  #view;
  #steps;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    this.#steps = new Query(view, ({ signal }, /** @type {Game} */ game) =>
      Promise.all(range(0, HEAPS).map((heap) => stepAt(game, String(heap), signal))),
    );
  }

  /** The heaps that the learner has tried, the latest last. */
  get #tried() {
    const tried = this.#view.attribute("tried", `heaps below ${HEAPS}, such as 0,2`, (text) => {
      const heaps = text.split(",").map(Number);
      return /^\d+(,\d+)*$/.test(text) && heaps.every((heap) => heap < HEAPS) ? heaps : undefined;
    });
    return tried ?? [];
  }

  /** @param {Game} game */
  update(game) {
    this.#steps.ask(game);
  }

  render() {
    const [steps, tried] = [this.#steps.fresh, this.#tried];
    if (!steps) return renderError(this.#steps.error);
    const latest = steps[tried.at(-1) ?? -1];
    const left = steps.filter(({ nimber }, heap) => nimber === 0 && !tried.includes(heap)).length;
    /** @param {Step} step @param {number} heap */
    const button = ({ nimber }, heap) => {
      const mark = tried.includes(heap) ? (nimber === 0 ? "loses" : "wins") : "";
      const isReached = latest?.options.some(
        ({ leaves, split }) => !split && Number(leaves) === heap,
      );
      const choose = () =>
        this.#view.change({ tried: [...tried.filter((other) => other !== heap), heap].join() });
      return html`<button type="button" class="${mark} ${isReached ? "reached" : ""}" aria-current=${heap === tried.at(-1)}
        @click=${choose}><b>${heap}</b> <small>${mark || "?"}</small></button>`;
    };
    const [verdict, reason] = latest
      ? verdictOn(latest)
      : ["It is your turn.", "Tap each heap from which you must lose. Start with the smallest."];
    return html`<section class="losing card stack">
      <div class="heaps" role="group" aria-label="The heaps, by their number of bricks">${steps.map(button)}</div>
      <p role="status"><b>${verdict}</b> ${reason}
        ${latest ? html`<span class="note">${left > 0 ? `Losing heaps still to find: ${left}.` : "You have found all the losing heaps."}</span>` : nothing}</p>
    </section>`;
  }
}
