// A student's version: each answer is judged at once, and a wrong one is explained. The answers are
// an attribute, as in `table-0-5:2,sum-q0:1.4`, so a reload or a link brings them back.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { textIn } from "../../ui/field.js";
import { counted } from "../../ui/format.js";
import { nimberClass } from "../../ui/nimber.js";
import { bigNumberBox } from "../../ui/number-box.js";
import { renderPhrase, verdictOn } from "../../ui/sentences.js";
import { rowNames } from "./key.js";
import { renderTable } from "./paper.js";

/** @import { Exercise, SheetQuestion, SheetTable } from "../../engine/operations.js" */

const ENTRY = /^[\w-]+:\d{1,9}(\.\d{1,9})*$/;
const MOST_ANSWER = 999_999_999n;
/** In the others a table is only there to work in. */
const ASKS_FOR_TABLE = ["table", "octal"];

/** @param {SheetQuestion} question @param {number[]} given */
function chosenIn({ asks, answers }, given) {
  const places = asks === "number" ? given.map((at) => Math.min(at, answers.length - 1)) : given;
  return places.flatMap((place) => answers[place] ?? []);
}

/** @param {SheetQuestion} question @param {number[]} given */
function missingIn(question, given) {
  const found = chosenIn(question, given).filter((answer) => answer.is_right).length;
  const wanted = question.answers.filter((answer) => answer.is_right).length;
  return (question.asks === "all" ? wanted : 1) - found;
}

export class Answering {
  /** @type {Map<string, number[]>} */
  #given = new Map();
  #view;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /** Call before each render. A damaged entry loses only itself. */
  update() {
    const entries = this.#view.getAttribute("answers")?.split(",").filter(Boolean) ?? [];
    const whole = entries.filter((entry) => ENTRY.test(entry));
    this.#view.attribute(
      "answers",
      "as a sheet wrote it",
      () => whole.length === entries.length || undefined,
    );
    const pairs = whole.map((entry) => entry.split(":"));
    this.#given = new Map(pairs.map(([id, given]) => [id, given.split(".").map(Number)]));
  }

  /** @param {string} id @param {number[]} given */
  #give(id, given) {
    const all = [...this.#given.set(id, given)].filter(([, given]) => given.length > 0);
    const answers = all.map(([id, given]) => `${id}:${given.join(".")}`).join(",");
    this.#view.change({ answers: answers || null });
  }

  /** @param {string} id */
  #get(id) {
    return this.#given.get(id) ?? [];
  }

  /** @param {Exercise} exercise */
  isRight({ kind, tables, questions }) {
    const isFilled = tables.every(({ nimbers }, table) =>
      nimbers.every((nimber, heap) => this.#get(`${kind}-${table}-${heap}`)[0] === nimber),
    );
    const isAnswered = questions.every((question, index) => {
      const given = this.#get(`${kind}-q${index}`);
      const isSound = chosenIn(question, given).every((answer) => answer.is_right);
      return isSound && missingIn(question, given) <= 0;
    });
    return isAnswered && (isFilled || !ASKS_FOR_TABLE.includes(kind));
  }

  /** @param {Exercise} exercise */
  render(exercise) {
    const { kind } = exercise;
    const tables = exercise.tables.map((table, index) =>
      this.#renderTable(exercise, table, `${kind}-${index}`),
    );
    const questions = exercise.questions.map((question, index) =>
      this.#renderQuestion(question, `${kind}-q${index}`),
    );
    return [
      kind === "octal" ? [questions, tables] : [tables, questions],
      html`<p class="done" role="status">${this.isRight(exercise) ? "✓ All right." : nothing}</p>`,
    ];
  }

  /** A cell of a table takes digits, and judges each key. @param {string} id @param {string} label @param {string} mood */
  #renderCell(id, label, mood) {
    /** @param {Event} event */
    const take = (event) => {
      const [input, text] = [/** @type {HTMLInputElement} */ (event.target), textIn(event).trim()];
      const isNumber = /^\d*$/.test(text);
      input.setCustomValidity(isNumber ? "" : "Give a whole number, in digits.");
      input.reportValidity();
      this.#give(id, isNumber && text ? [Number(text)] : []);
    };
    return html`<input class="box ${mood}" type="text" inputmode="numeric" maxlength="6" autocomplete="off" aria-label=${label}
      aria-invalid=${mood === "wrong" ? "true" : "false"} .value=${this.#get(id).join("")} @input=${take} />`;
  }

  /** @param {Exercise} exercise @param {SheetTable} table @param {string} id */
  #renderTable(exercise, table, id) {
    /** @param {number} nimber @param {number} heap */
    const cell = (nimber, heap) => {
      const [guess] = this.#get(`${id}-${heap}`);
      const mood =
        guess === nimber ? `right ${nimberClass(nimber)}` : guess === undefined ? "" : "wrong";
      return this.#renderCell(`${id}-${heap}`, `The ${rowNames(table)[1]} of heap ${heap}`, mood);
    };
    const slips = table.steps.map((step, heap) => {
      const [guess = step.nimber] = this.#get(`${id}-${heap}`);
      if (guess === step.nimber) return nothing;
      return html`<p class="why">Heap ${heap}: ${renderPhrase(verdictOn(step, guess))}</p>`;
    });
    return html`${renderTable(exercise, table, cell)}<div aria-live="polite">${slips}</div>`;
  }

  /** @param {SheetQuestion} question @param {string} id */
  #renderQuestion(question, id) {
    const [{ label, asks, answers }, given] = [question, this.#get(id)];
    const [chosen, missing] = [chosenIn(question, given), missingIn(question, given)];
    const wrong = chosen.filter((answer) => !answer.is_right);
    /** @param {number} place */
    const choose = (place) => {
      const others = asks === "all" ? given.filter((other) => other !== place) : [];
      this.#give(id, asks === "all" && given.includes(place) ? others : [...others, place]);
    };
    const mood = wrong.length > 0 ? "wrong" : chosen.length > 0 ? "right" : "";
    const control =
      asks === "number"
        ? html`<span class="control ${mood}">${bigNumberBox({
            label,
            value: given.length > 0 ? BigInt(given[0]) : undefined,
            least: 0n,
            most: MOST_ANSWER,
            set: (number) => this.#give(id, [Number(number)]),
            clear: () => this.#give(id, []),
          })}</span>`
        : answers.map(
            (
              answer,
              place,
            ) => html`<label class="tick"><input type=${asks === "all" ? "checkbox" : "radio"} name=${id}
              .checked=${live(given.includes(place))} @change=${() => choose(place)} />${answer.label}</label>`,
          );
    const praise =
      missing > 0 ? `Right so far, with ${counted(missing, "answer")} still to find.` : "Right.";
    return html`<div class="question" role="group" aria-label=${label}>
      <div class="row"><b>${label}</b>${control}</div>
      <div aria-live="polite">${wrong.map(({ label, why }) => html`<p class="why"><b>${asks === "number" ? "Not quite." : `Not quite: “${label}” is wrong.`}</b> ${why}</p>`)}
        ${mood === "right" ? html`<p class="note">${praise} ${asks === "one" ? chosen[0].why : nothing}</p>` : nothing}</div>
    </div>`;
  }
}
