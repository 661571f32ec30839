// <bricks-heatmap>: many games at once, from a family or a list.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import {
  AtlasView,
  PLACE,
  readFamily,
  renderReading,
  UNPINNED,
} from "../../ui/atlas/atlas-view.js";
import { MEASURES, measureKeys, SCALE_NAMES, SCALES } from "../../ui/atlas/measures.js";
import { menu } from "../../ui/controls.js";
import { Field, renderError } from "../../ui/field.js";
import { renderLink } from "../../ui/site.js";
import { Census } from "./census.js";
import { ListTable } from "./list.js";
import { Region } from "./region.js";
import { Saving } from "./saving.js";
import { FIRST_FAMILY, renderShapes } from "./shapes.js";

/** @import { Layout } from "../../engine/operations.js" */
/** @import { Family } from "../../ui/atlas/atlas-view.js" */
/** @import { Measure } from "../../ui/atlas/measures.js" */

export class HeatmapView extends AtlasView {
  static keys = [
    "family",
    "color",
    "scale",
    ...Object.keys(PLACE),
    "pin",
    "heap",
    "sets",
    "list",
    "sort",
    "columns",
    "carry",
  ];
  static settings = ["autoplay"];
  static parts = ["family", "map", "readout", "records"];
  static slideParts = ["map", "readout"];

  /** @type {Field<Family>} */
  #field = new Field(this, {
    key: "family",
    fallback: FIRST_FAMILY,
    read: readMappedFamily,
    commit: (family) => this.takeFamily(family, this.#field.value),
  });
  /** @type {Census} */
  #census = new Census(this);
  /** @type {ListTable} */
  #list = new ListTable(this, this.runner);
  /** @type {Region} */
  #region = new Region(this);
  /** @type {Saving} */
  #saving = new Saving(this, (survey) => (this.#isList ? this.#list.csvOf(survey) : survey.csv()));

  /** @returns {Record<string, string>} */
  get state() {
    if (this.#isList) return super.state;
    return {
      family: FIRST_FAMILY,
      ...(this.isCurrent && { color: this.#color, scale: this.#scale }),
      ...this.spelledOut(this.#field.value, super.state),
    };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    return this.#isList ? undefined : this.film.steps;
  }

  /** @internal The sliders are known long before a large map is solved. */
  get mayGetSteps() {
    return !this.isCurrent;
  }

  /** @internal @returns {string | undefined} */
  get linkCaveat() {
    return this.#isList ? this.#list.caveat : undefined;
  }

  get #isList() {
    return this.hasAttribute("sets");
  }

  get #color() {
    const color = this.choice("color", Object.keys(MEASURES)) ?? "period";
    // A colouring that says nothing of this kind of game waits for the next family.
    return !this.#field.value || this.#colors.includes(color) ? color : "period";
  }

  get #colors() {
    return measureKeys(this.#field.value?.hasSaltus);
  }

  get #scale() {
    return (
      this.choice("scale", SCALES) ??
      /** @type {Measure} */ (MEASURES[this.#color]).scale ??
      "linear"
    );
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    if (name === "autoplay") this.film.autoplay(this.flag(name));
  }

  willUpdate() {
    this.#census.update(
      this.#isList || !this.shows("records") ? undefined : this.#field.value,
      this.whole("max-heaps", 1, 2 ** 31),
    );
    if (this.#isList) {
      this.#region.clear();
      return this.#list.update();
    }
    this.#list.clear();
    this.#field.update();
    this.updateMap(this.#field.value, { measure: MEASURES[this.#color], scale: this.#scale });
    const family = this.#field.value;
    this.#region.update(family?.isCensus ? undefined : family?.name, this.layout, this.pinned);
  }

  /** @internal */
  renderLayers() {
    return this.#region.renderOutline();
  }

  /** @param {string | undefined} family none for a list */
  #choose(family) {
    this.change(
      family === undefined
        ? { ...UNPINNED, sets: "", row: null, "max-heaps": null }
        : {
            ...PLACE,
            ...UNPINNED,
            family,
            sets: null,
            list: null,
            sort: null,
            columns: null,
            carry: null,
          },
    );
  }

  /** @param {DragEvent} event */
  #onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") this.#list.open(event.dataTransfer.files[0]);
  }

  /** Several lines pasted into the family's box may be a list. @param {ClipboardEvent} event */
  async #onPaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const lines = text.trim().split(/[\r\n]+/);
    if (lines.length < 2) return;
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (event.target);
    // If the engine has failed, reading the box says so.
    if (await call("isList", [text]).catch(() => false)) return this.#list.setText(text);
    box.setRangeText(lines.join(" "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    this.#field.type(box.value);
  }

  render() {
    const family = this.#field.value;
    const layout = this.#isList ? undefined : this.layout;
    const hasReadout = this.shows("readout");
    const main = this.#isList ? this.#list.render() : this.renderFigure();
    return html`<div class="view" @dragover=${this.#onDrag} @drop=${this.#onDrag}>
      ${this.shows("family") ? this.#renderInput(layout) : this.#field.renderError()}
      ${renderError(this.#isList ? undefined : this.mapError)}
      ${this.renderProblems()}
      ${family?.refusal && !this.#isList ? html`<p class="note">${family.refusal.message} Its periods can still be counted.</p>` : nothing}
      <div class="panes ${main ? "" : "lone"}" .style=${`--figure: ${this.figureWidth}px`}>
        ${main ? html`<div class="stack">${main}</div>` : nothing}
        <div class="stack side">
          ${layout ? this.renderTools(family) : nothing}
          ${layout && hasReadout ? this.readout.render() : nothing}${this.runner.render(this.whyEmpty(family))}
          ${
            main
              ? html`<div class="row tools">
            ${this.#saving.render(layout ? ["PNG", "SVG", "CSV"] : ["CSV"])}
            ${layout && family ? this.#renderLabLink(family) : nothing}
          </div>`
              : nothing
          }
          ${hasReadout ? this.renderPinned(this.#region.render()) : nothing}
        </div>
      </div>
      ${family?.isCensus && !this.#isList && this.shows("records") ? this.#census.render() : nothing}
    </div>`;
  }

  /** @param {Layout | undefined} layout */
  #renderInput(layout) {
    const box = html`<div @paste=${this.#onPaste}>
      <div class="prompt row"><label for="family">The sets</label>${this.#field.renderInput("{a,b,256}")}</div>
      ${renderReading(this.#field.value)}
      ${this.#field.renderError()}
    </div>`;
    return html`${this.#isList ? nothing : box}
      <div class="row options">
        ${renderShapes(this.#field.value, this.#isList, (family) => this.#choose(family))}
        ${layout ? this.#renderColorMenus() : nothing}
      </div>`;
  }

  #renderColorMenus() {
    const hasScale = !("classes" in MEASURES[this.#color]);
    return html`${menu(
      "Colour by",
      this.#colors.map((key) => [key, MEASURES[key].name]),
      this.#color,
      (color) => this.change({ color, scale: null }),
    )}
      ${
        hasScale
          ? menu(
              "Colours",
              SCALES.map((scale) => [scale, SCALE_NAMES[scale]]),
              this.#scale,
              (scale) => this.change({ scale }),
            )
          : nothing
      }`;
  }

  /** The claim to start from is one about what the map is coloured by. @param {Family} family */
  #renderLabLink({ name, hasSaltus }) {
    const isAboutStart = MEASURES[this.#color].column === "preperiod";
    const aboutPeriod = hasSaltus ? "period = 3 * saltus" : "period = min + max";
    const claim = isAboutStart ? "preperiod = 0" : aboutPeriod;
    const place = Object.entries(this.state).filter(([key]) => key in PLACE);
    return renderLink("Test a claim on these sets", "lab", {
      claim,
      family: name,
      ...Object.fromEntries(place),
    });
  }
}

/**
 * Refuses a family that has no map, so that the last good map stays on show. A census that is too
 * large to map is still worth counting.
 * @param {string} text @param {AbortSignal} signal
 */
async function readMappedFamily(text, signal) {
  const family = await readFamily(text, signal);
  if (family.refusal && !family.isCensus) throw family.refusal;
  return family;
}
