// <bricks-theorem>: what is proved about every set of a family, and why.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { handleKey } from "../../ui/controls.js";
import { isBeingExported } from "../../ui/deck.js";
import { Field, renderError } from "../../ui/field.js";
import { counted, spaced } from "../../ui/format.js";
import { planeStyles } from "../../ui/plane/plane.js";
import { raised } from "../../ui/powers.js";
import { Query } from "../../ui/query.js";
import { renderLink } from "../../ui/site.js";
import { Stepper } from "../../ui/stepper.js";
import stretchStyles from "../../ui/stretches.css";
import { View } from "../../ui/view.js";
import { Cases } from "./cases.js";
import { Certificate } from "./certificate.js";
import { amount, introduction, renderFigure } from "./figure.js";
import mapStyles from "./map.css";
import { TheoremMap } from "./map.js";
import { otherProof, readMember, stepCount } from "./member.js";
import { Passages } from "./passages.js";
import { heapsIn, renderStepTable } from "./step-table.js";
import styles from "./theorem.css";
import { Variables } from "./variables.js";

/** @import { FamilyTheorem, MemberProof, StepTable } from "../../engine/operations.js" */

const FALLBACK = "{2,4,c}";
const MOST_STEPS = 999_999;
/** The least width, in ems, of a column of printed steps. The stylesheet has the same. */
const PRINTED_STEP = 26;
const STANDINGS = { proved: "theorem", partial: "partly proved", unknown: "no proof found" };
/** @type {[name: string, format: "latex" | "latex-statement" | "markdown" | "smt", file?: string][]} */
const FORMATS = [
  ["LaTeX", "latex"],
  ["LaTeX without the proof", "latex-statement"],
  ["Markdown", "markdown"],
  ["SMT-LIB for z3", "smt", "bricks-theorem.smt2"],
];

export class TheoremView extends View {
  static keys = ["family", "at", "step", "color", "zoom", "center", "cases"];
  static parts = ["family", "map", "statement", "member", "proof", "cases"];
  static slideParts = ["map", "member", "proof"];
  static styles = [stretchStyles, planeStyles, styles, mapStyles];

  /** @type {Field<FamilyTheorem & { text: string }>} */
  #field = new Field(this, {
    key: "family",
    fallback: FALLBACK,
    read: async (text, signal) => ({
      ...(await call("prove", [{ family: text }], { signal })),
      text,
    }),
    commit: ({ text, family }) => {
      // Mending a typing slip keeps the place.
      const place =
        family === this.#field.value?.family
          ? {}
          : { at: null, step: null, zoom: null, center: null, cases: null };
      this.change({ ...place, family: text.trim() });
    },
  });
  #member = new Query(
    this,
    async (
      { signal },
      /** @type {string} */ family,
      /** @type {string} */ at,
      /** @type {ReturnType<typeof otherProof>} */ other,
    ) => {
      try {
        return { ...(await readMember(family, at, other, signal)), family };
      } catch (error) {
        // A variable with no range starts at 1, but a link may ask for less.
        const wider = await call("familyReaching", [family, at], { signal });
        if (!wider || signal.aborted) throw error;
        this.change({ family: wider });
        return undefined;
      }
    },
  );
  #stepper = new Stepper(this, () => {
    const last = stepCount(this.#proof);
    if (!last || !this.shows("proof")) return undefined;
    const step = this.getAttribute("step") === "last" ? last : this.whole("step", 0, MOST_STEPS);
    return {
      at: Math.min(step ?? 0, last),
      last,
      show: (step) => this.change({ step }),
      beatMs: 5000,
    };
  });
  #variables = new Variables(this, (at) => this.change({ at }));
  #passages = new Passages(this, this.#stepper);
  #certificate = new Certificate(this);
  #cases = new Cases(this);
  #map = new TheoremMap(this);
  #hasNewCase = false;

  /** @returns {Record<string, string>} */
  get state() {
    // Which case comes first may change in a later release, and a link must not.
    const at = this.isCurrent && this.#member.fresh?.at;
    return { family: FALLBACK, ...(at && { at }), ...super.state };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    const { steps } = this.#stepper;
    return steps && { ...steps, printsAsItIs: true };
  }

  /** @internal @returns {import("../../ui/share.js").Export[]} */
  get exports() {
    const theorem = this.#field.current;
    if (!theorem || this.#field.isPending) return [];
    // Where the cases of several variables never end, the one on show is written out.
    const isEndless = theorem.variables.length > 1 && theorem.status !== "proved";
    const at = isEndless ? this.#proof?.at : undefined;
    if (theorem.cases.length === 0 && !at) return [];
    // A script for a solver states only stretches.
    const formats = FORMATS.filter(([, format]) => format !== "smt" || !otherProof(theorem));
    return formats.map(([name, format, file]) => ({
      name,
      file,
      text: () => call("writeProof", [{ family: theorem.text, at }, format]),
    }));
  }

  /** @internal A slide has room for a map or for a proof, and a step asks for the proof. @param {string} part */
  shows(part) {
    const mustChoose = this.isOnSlide && !this.getAttribute("show")?.trim();
    const isLeftOut = part === "map" ? this.hasAttribute("step") : this.#map.isShown;
    return super.shows(part) && !(mustChoose && isLeftOut);
  }

  /** The latest member of the theorem on show, unless the last that was asked for has no proof. */
  get #proof() {
    const member = this.#member.error ? undefined : this.#member.value;
    return member?.family === this.#field.value?.text ? member : undefined;
  }

  willUpdate() {
    this.#field.update();
    const theorem = this.#field.value;
    const example = this.#field.isPending
      ? undefined
      : theorem?.cases.find(({ example }) => example)?.example;
    const at = this.getAttribute("at") ?? example;
    // The map does not wait for the list of cases.
    this.#map.update(this.shows("map") ? (this.getAttribute("family") ?? FALLBACK) : undefined, at);
    this.#certificate.update(this.#field.isPending ? undefined : this.#field.current?.text);
    if (!theorem || this.#field.isPending) return;
    this.#variables.update(theorem, at);
    // The proof before a refusal must not come back while the next is sought.
    if (this.#member.error) this.#member.value = undefined;
    if (at === undefined) this.#member.clear();
    else this.#member.ask(theorem.text, at, otherProof(theorem));
    const proof = this.shows("member") || this.shows("proof") ? this.#proof : undefined;
    this.#passages.update(proof && "passages" in proof ? proof : undefined);
  }

  updated() {
    super.updated();
    if (!this.#hasNewCase || this.#member.isPending) return;
    this.#hasNewCase = false;
    const member = /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(".member"));
    member?.focus({ preventScroll: true });
    member?.scrollIntoView({ block: "nearest" });
  }

  render() {
    const [field, theorem] = [this.#field, this.#field.value];
    const isCurrent = field.current && !field.isPending;
    const onKey = (/** @type {KeyboardEvent} */ event) => handleKey(event, this.#stepper.keys);
    const choose = (/** @type {string} */ at) => {
      this.#hasNewCase = true;
      this.#stepper.stop();
      this.change({ at, step: null });
    };
    const showProof = () => {
      this.#hasNewCase = true;
      this.change({ step: 1 });
      this.requestUpdate();
    };
    const hasSteps = this.shows("proof") && (this.#member.isPending || stepCount(this.#proof));
    const fresh = this.#member.fresh;
    const map = html`<div class="mapped ${isCurrent || !theorem ? "" : "stale"}">${this.#map.render(Boolean(isCurrent), fresh && "steps" in fresh ? fresh : undefined, hasSteps ? showProof : undefined)}</div>`;
    // A known law says more than its map, and so comes first.
    const isMapFirst = this.#map.isShown && !theorem?.credit;
    const statement = theorem && this.shows("statement") ? this.#renderStatement(theorem) : nothing;
    return html`<div class="view" tabindex="-1" @keydown=${onKey}>
      <div class="head">
        ${
          this.shows("family")
            ? html`<div class="prompt row"><label for="family">Every set</label>${field.renderInput("{2,5,c}")}</div>`
            : nothing
        }
        ${field.renderError()}${this.renderProblems()}
        <p class="working note" role="status">${field.isPending ? "Proving…" : ""}</p>
      </div>
      ${theorem?.credit ? nothing : map}
      ${
        theorem
          ? html`<div class="stack body ${isCurrent ? "" : "stale"}">
        ${isMapFirst ? nothing : statement}
        ${this.shows("member") || this.shows("proof") ? this.#renderMember(theorem) : nothing}
        ${isMapFirst ? statement : nothing}
        ${this.shows("statement") && otherProof(theorem) === "loops" ? this.#certificate.render() : nothing}
        ${this.shows("cases") ? this.#cases.render(theorem, this.#proof?.index, choose) : nothing}
      </div>`
          : nothing
      }
      ${theorem?.credit && this.#map.isShown ? html`<h2 class="second-proof">The same sets on a map <small class="note">Here they are proved again without the law, in many smaller cases.</small></h2>` : nothing}
      ${theorem?.credit ? map : nothing}
    </div>`;
  }

  /** @param {FamilyTheorem} theorem */
  #renderStatement({
    status,
    reason,
    summary,
    credit,
    left_out: leftOut = "It leaves some sets out.",
    cases,
    family,
    members,
  }) {
    // The list is far shorter than the map's, and a second share would only confuse.
    const shortfall =
      reason && this.#map.isShown && cases.length > 0
        ? `The list below has ${counted(cases.length, "case")} of ${spaced(family)}. ${leftOut} Pick any set on the map to prove its case.`
        : reason;
    return html`<p class="statement"><span class="standing is-${status}">${STANDINGS[status]}</span>
      <span>${raised(summary ?? "")} ${shortfall ?? `Proved for ${spaced(family)} whenever ${members}, in ${counted(cases.length, "case")}.`}</span>
      ${
        this.exports.length > 0
          ? html`<button type="button" class="link options" @click=${() => this.share()}>Take the proof as LaTeX</button>`
          : nothing
      }</p>${credit ? html`<p class="remark note">${credit.sentence}</p>` : nothing}`;
  }

  /** @param {FamilyTheorem} theorem */
  #renderMember(theorem) {
    const [proof, { error, isPending }] = [this.#proof, this.#member];
    const family = spaced(theorem.family);
    const heading = proof
      ? html`If ${proof.case.condition}, then ${family} has
        <em>period ${raised(proof.case.period)}</em> and <em>preperiod ${raised(proof.case.preperiod)}</em>`
      : error
        ? "No theorem for these values"
        : isPending
          ? "Proving…"
          : `Choose one set of ${family}`;
    return html`<section class="member stack" tabindex="-1" aria-label="One set, and its proof">
      <h2>${heading}</h2>
      <div class="row options">${this.#variables.render(theorem, proof)}</div>
      ${renderError(error)}${proof ? ("passages" in proof ? this.#passages.render(proof) : this.#renderProof(proof)) : nothing}
    </section>`;
  }

  /** A small set has too few heaps for a group to be seen to repeat. @param {MemberProof} proof @param {StepTable} table */
  #renderLarger({ at, case: { example } }, table) {
    const count = heapsIn(table);
    if (!table.repeats || count >= 2 * table.width) return nothing;
    const show = () => this.change({ at: example });
    return html`<p class="note">In this small set, the step has ${count > 0n ? `only ${counted(count, "heap")}` : "no heaps"}.
      ${example === at ? nothing : html`<button type="button" class="link options" @click=${show}>See it repeat, with ${spaced(example).replaceAll("=", " = ")}</button>`}</p>`;
  }

  /** @param {MemberProof} proof */
  #renderProof(proof) {
    const [stepper, moves] = [this.#stepper, proof.moves.map(({ value }) => value)];
    const hasSteps = this.shows("proof") && proof.steps.length > 0;
    const step = hasSteps ? proof.steps[stepper.at - 1] : undefined;
    const width = Math.max((this.room.width * 16) / this.room.em, 240);
    const drawnFor = `Drawn for {${moves.join(", ")}}, with period ${amount(proof.period)} and preperiod ${amount(proof.preperiod)}.`;
    if (hasSteps && (this.isBeingPrinted || isBeingExported(this))) {
      return html`<figure>${renderFigure(proof, undefined, width, "numbers")}</figure>
        <p class="note">${drawnFor} These steps hold whenever ${proof.scope}.</p>
        <ol class="all-steps">${proof.steps.map(({ sentence, table }) => html`<li>${sentence}${table ? renderStepTable(proof, table, PRINTED_STEP) : nothing}</li>`)}</ol>`;
    }
    return html`${hasSteps ? html`<div class="transport row">${stepper.renderButtons()}<span class="label">The proof</span>${stepper.renderSlider("Step of the proof")}</div>` : nothing}
      <figure>${renderFigure(proof, step, width, hasSteps ? "arcs" : undefined)}</figure>
      <p class="sentence" aria-live=${stepper.isPlaying ? "off" : "polite"}>${step ? html`<b>Step ${stepper.at} of ${proof.steps.length}.</b> ${step.sentence}` : introduction(hasSteps)}</p>
      ${step?.table ? [renderStepTable(proof, step.table, width / 16), this.#renderLarger(proof, step.table)] : nothing}
      <p class="note">${drawnFor}
        ${step ? `These steps hold whenever ${proof.scope}.` : ""}
        ${this.isOnSlide ? nothing : renderLink("Its MEX table", "mex", { game: moves.join() })}</p>`;
  }
}
