// <bricks-worksheet>: homework in many versions, with a worked key, and one version to answer on screen.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { call } from "../../engine/pool.js";
import { checkBox, handleKey, iconButton, menu } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { renderError, textIn } from "../../ui/field.js";
import { counted } from "../../ui/format.js";
import { writeLink } from "../../ui/link.js";
import { numberBox } from "../../ui/number-box.js";
import { labelled } from "../../ui/pieces.js";
import { Query } from "../../ui/query.js";
import { newSeed } from "../../ui/seed.js";
import { pageIn } from "../../ui/site.js";
import { View } from "../../ui/view.js";
import { Answering } from "./answering.js";
import { Editing } from "./editing.js";
import { latex, markdown } from "./exports.js";
import { renderBlank, renderKey, renderPaper } from "./paper.js";
import styles from "./worksheet.css";

/** @import { SheetPlan, SheetVersion } from "../../engine/operations.js" */

/** @type {Record<string, string>} A link with no `kinds` means these six, in this and every later release. */
const KINDS = {
  table: "a table of nimbers",
  period: "the period",
  heap: "a large heap",
  sum: "a sum",
  misere: "misère play",
  octal: "an octal code",
};
/** @type {[string, string][]} */
const LEVELS = [
  ["1", "1, gentle"],
  ["2", "2, middling"],
  ["3", "3, hard"],
];
const MOST_SEED = 2 ** 32 - 1;
const MOST_VERSIONS = 500;
const FORMATS = [
  { name: "LaTeX", ending: "tex", write: latex },
  { name: "Markdown", ending: "md", write: markdown },
];

export class WorksheetView extends View {
  static keys = [
    "seed",
    "level",
    "versions",
    "kinds",
    "heading",
    "own",
    "version",
    "side",
    "student",
    "answers",
  ];
  static parts = ["plan", "sheet", "links"];
  static styles = [styles];

  #sheet = new Query(this, ({ signal }, /** @type {SheetPlan} */ plan) =>
    call("worksheet", [plan], { signal }),
  );
  #editing = new Editing(this, () => this.#plan);
  #answering = new Answering(this);

  constructor() {
    super();
    this.intake.add(this.#sheet);
  }

  /** @returns {SheetPlan} */
  get #plan() {
    const known = Object.keys(KINDS);
    const kinds = this.attribute("kinds", `some of ${known.join(", ")}`, (text) => {
      const names = text.replace("è", "e").split(/[\s,]+/);
      return names.every((name) => known.includes(name)) ? [...new Set(names)] : undefined;
    });
    return {
      seed: this.whole("seed", 0, MOST_SEED) ?? 1,
      level: this.whole("level", 1, LEVELS.length) ?? 1,
      versions: this.whole("versions", 1, MOST_VERSIONS) ?? 1,
      kinds: kinds ?? known,
      own: this.getAttribute("own") ?? "",
      student: this.whole("student", 1, MOST_VERSIONS),
    };
  }

  get #heading() {
    return this.getAttribute("heading")?.trim() || "Take-away games";
  }

  get #side() {
    return this.choice("side", ["sheet", "key"]) ?? "sheet";
  }

  /** @returns {Record<string, string>} */
  get state() {
    return { seed: "1", level: "1", ...super.state };
  }

  /** @internal @returns {import("../../ui/share.js").Export[]} */
  get exports() {
    if (!this.#sheet.fresh || this.#plan.student) return [];
    return [false, true].flatMap((isKey) => this.#documents(isKey));
  }

  /** @param {boolean} isKey */
  #documents(isKey) {
    const printout = { heading: this.#heading, versions: this.#sheet.fresh?.versions ?? [], isKey };
    return FORMATS.map(({ name, ending, write }) => ({
      name: `${isKey ? "keys" : "sheets"} as ${name}`,
      file: `bricks-${isKey ? "key" : "worksheet"}.${ending}`,
      text: async () => write(printout),
    }));
  }

  /** It names no other version, and not the key. @param {number} student */
  #linkFor(student) {
    const { versions, version, side, answers, ...state } = this.state;
    const site = this.sharedSite;
    const link = writeLink("worksheet", { ...state, student: String(student) });
    return (site ? pageIn(site) : "index.html") + link;
  }

  willUpdate() {
    this.#sheet.ask(this.#plan);
    this.#answering.update();
  }

  render() {
    const [plan, { value: sheet, error, fresh }] = [this.#plan, this.#sheet];
    const versions = error ? [] : (sheet?.versions ?? []);
    const shown =
      versions[Math.min(this.whole("version", 1, MOST_VERSIONS) ?? 1, versions.length) - 1];
    const body = plan.student
      ? fresh && this.#renderForStudent(fresh.versions[0])
      : shown && this.#renderForTeacher(versions, shown);
    return html`<div class="view" @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, {})}>
      ${!plan.student && this.shows("plan") ? this.#renderPlan(plan) : nothing}
      <div class="problems">${this.renderProblems()}${renderError(error)}${fresh?.warnings.map((warning) => html`<p class="alert" role="alert">${warning}</p>`)}</div>
      <div class="body ${fresh ? "" : "stale"}">${body}</div>
    </div>`;
  }

  /** @param {SheetPlan} plan */
  #renderPlan({ seed, level, versions, kinds, own }) {
    /** @param {string} kind */
    const toggle = (kind) => {
      const chosen = Object.keys(KINDS).filter(
        (other) => kinds.includes(other) !== (other === kind),
      );
      this.change({ kinds: chosen.join(",") || kind });
      this.requestUpdate();
    };
    const entitle = (/** @type {Event} */ event) => this.change({ heading: textIn(event) || null });
    return html`<div class="plan options stack">
      <div class="row">
        ${labelled("Title", html`<input type="text" maxlength="80" placeholder="Take-away games" .value=${this.getAttribute("heading") ?? ""} @input=${entitle} />`)}
        ${menu("Level", LEVELS, String(level), (level) => this.change({ level }))}
        ${labelled(
          "Versions",
          numberBox("Versions", versions, 1, MOST_VERSIONS, (versions) =>
            this.change({ versions }),
          ),
        )}
        ${labelled(
          "Seed",
          numberBox("Seed", seed, 0, MOST_SEED, (seed) => this.change({ seed })),
        )}
        <button type="button" @click=${() => this.change({ seed: newSeed() })}>New seed</button>
      </div>
      <div class="row kinds" role="group" aria-label="Kinds of exercise"><span class="label">Exercises</span>
        ${Object.entries(KINDS).map(([kind, name]) => checkBox(name, kinds.includes(kind), () => toggle(kind)))}
      </div>
      ${own ? this.#renderReplaced() : nothing}
    </div>`;
  }

  /** A new level or seed leaves these as they are, which is easily missed among thirty versions. */
  #renderReplaced() {
    const versions = this.#sheet.value?.versions ?? [];
    const changed = versions.filter(({ exercises }) => exercises.some(({ is_own }) => is_own));
    if (changed.length === 0) return nothing;
    const numbers = changed.map(({ number }) => number).join(", ");
    const place =
      changed.length === versions.length
        ? "every version"
        : `version${changed.length > 1 ? "s" : ""} ${numbers}`;
    return html`<p class="note">The exercises that you replaced, in ${place}, stay when you change the level or the seed.
      <button type="button" class="link" @click=${() => this.change({ own: null })}>Restore all</button></p>`;
  }

  /** @param {SheetVersion[]} versions @param {SheetVersion} shown */
  #renderForTeacher(versions, shown) {
    const [heading, side] = [this.#heading, this.#side];
    const page = { heading, side, body: side === "key" ? renderKey : renderBlank };
    /** Every version is in the page, since printing cannot wait for the engine. @param {SheetVersion} version */
    const paper = (version) =>
      guard([version, heading, side, version === shown && {}], () =>
        version === shown
          ? renderPaper({
              ...page,
              ...version,
              tools: (exercise) => this.#editing.render(version.number, exercise),
            })
          : renderPaper({ ...page, ...version, isOnlyPrinted: true }),
      );
    return [
      this.shows("sheet")
        ? [this.#renderBar(versions.length, shown.number), html`<div>${versions.map(paper)}</div>`]
        : nothing,
      this.shows("links") ? this.#renderLinks(versions, shown.number) : nothing,
    ];
  }

  /** @param {number} count @param {number} version */
  #renderBar(count, version) {
    const [side, isOff] = [this.#side, !this.#sheet.fresh];
    const go = (/** @type {number} */ version) => this.change({ version });
    /** @param {string} label @param {string} to */
    const tab = (label, to) =>
      html`<button type="button" aria-pressed=${side === to ? "true" : "false"} @click=${() => this.change({ side: to })}>${label}</button>`;
    /** @param {import("../../ui/share.js").Export} format @param {number} index */
    const save = ({ text, file = "" }, index) =>
      html`<button type="button" ?disabled=${isOff} @click=${async () => download(new Blob([await text()]), file)}>Save ${FORMATS[index].name}</button>`;
    return html`<div class="bar row">
      <div class="tabs options">${tab("Sheet", "sheet")}${tab("Key", "key")}</div>
      <div class="transport row">
        ${iconButton("back", "Previous version", () => go(version - 1), { isOff: version === 1 })}
        <span class="control">${numberBox("Version on show", version, 1, count, go)}<span>of ${count}</span></span>
        ${iconButton("forward", "Next version", () => go(version + 1), { isOff: version === count })}
      </div>
      <div class="row options">
        <button type="button" class="main" ?disabled=${isOff} @click=${() => print()}>Print ${counted(count, side)}</button>
        ${this.#documents(side === "key").map(save)}
      </div>
    </div>`;
  }

  /** @param {SheetVersion[]} versions @param {number} shown */
  #renderLinks(versions, shown) {
    const all = versions.map(({ number }) => `${number}\t${this.#linkFor(number)}`).join("\n");
    const select = (/** @type {Event} */ event) =>
      /** @type {HTMLTextAreaElement} */ (event.target).select();
    const isLocal = /^(file:|index|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(
      this.#linkFor(shown),
    );
    return html`<section class="links card stack options">
      <h2>To answer on screen</h2>
      <p><a href=${this.#linkFor(shown)} target="_blank">Open version ${shown} as its student will</a>, or give each student one of these links.
        ${isLocal ? "They lead to this computer, so for a class give the address of a public copy under Share." : nothing}</p>
      <textarea readonly rows="3" wrap="off" aria-label="The students’ links" .value=${all} @focus=${select}></textarea>
      <p class="note">Nothing is sent anywhere, so you will not see the answers. A browser can always work out the key from a
        link, and so can a student who knows how: use this for practice, and not for an exam.</p>
    </section>`;
  }

  /** @param {SheetVersion} version */
  #renderForStudent(version) {
    const right = version.exercises.filter((exercise) => this.#answering.isRight(exercise));
    return [
      renderPaper({
        ...version,
        heading: this.#heading,
        side: "student",
        body: (exercise) => this.#answering.render(exercise),
      }),
      html`<p class="score"><b>${right.length} of ${counted(version.exercises.length, "exercise")} right.</b>
        <span class="note">Your answers are kept in this page’s link, and are sent nowhere.</span></p>`,
    ];
  }
}
