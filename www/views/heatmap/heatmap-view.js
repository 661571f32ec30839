// <bricks-heatmap>: many games at once, from a family or a list.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { BricksError } from "../../engine/error.js";
import { call } from "../../engine/pool.js";
import { iconButton, menu } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { Field, renderError } from "../../ui/field.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";
import { View } from "../../ui/view.js";
import { penOf } from "./axes.js";
import { Census } from "./census.js";
import { Film, writeHeld } from "./film.js";
import styles from "./heatmap.css";
import { renderLegend, toPng } from "./legend.js";
import { LineFigure } from "./line.js";
import { ListTable } from "./list.js";
import { MapFigure } from "./map.js";
import { MEASURE_KEYS, MEASURES, SCALES } from "./measures.js";
import { Painter } from "./painter.js";
import { Readout } from "./readout.js";
import { Runner } from "./runner.js";
import { FIRST_FAMILY, renderShapes } from "./shapes.js";

/** @import { FamilyDescription, Layout, MapSource } from "../../engine/operations.js" */
/** @import { Measure } from "./measures.js" */

/** From this width, in ems, the side panel stands beside the figure. heatmap.css has the same. */
const WIDE = 50;
/** A square map of this many ems fits on a slide, with its legend and a heading. */
const ON_SLIDE = 26;
/** What belongs to one family's layout, and is dropped with it. */
const PLACE = {
  x: null,
  y: null,
  at: null,
  zoom: null,
  center: null,
  cell: null,
  row: null,
  "max-heaps": null,
};

export class HeatmapView extends View {
  static keys = ["family", "color", "scale", ...Object.keys(PLACE), "pin", "heap", "sets", "sort"];
  static settings = ["autoplay"];
  static parts = ["family", "map", "records"];
  static slideParts = ["map"];
  static styles = styles;

  /** @internal @type {number | undefined} The cell under the pointer or the keyboard's cursor. */
  pointed;

  #field = new Field(this, {
    key: "family",
    fallback: FIRST_FAMILY,
    read: (text, signal) => readFamily(text, signal),
    commit: (family, text) => this.#takeFamily(family, text),
  });
  #layout = new Query(this, async ({ signal }, /** @type {MapSource} */ source) => {
    const layout = await call("layout", [source], { signal });
    return { source, layout, key: JSON.stringify(source) };
  });
  #runner = new Runner(this);
  #painter = new Painter(this, this.#runner);
  #film = new Film(this);
  #map = new MapFigure(this);
  #line = new LineFigure(this);
  #census = new Census(this);
  #list = new ListTable(this, this.#runner);
  #readout = new Readout(this, this.#runner);
  #pinning = new AbortController();
  #hasNewPin = false;

  /** @returns {Record<string, string>} */
  get state() {
    if (this.#isList) return super.state;
    const family = this.#field.value;
    const spelled =
      family?.usesDefault && family.text === this.getAttribute("family")
        ? { family: family.name }
        : undefined;
    const sliders = this.#layout.fresh?.layout.sliders ?? [];
    const at = sliders.length > 0 && !this.isUpdatePending ? { at: writeHeld(sliders) } : undefined;
    return {
      family: FIRST_FAMILY,
      color: this.#color,
      scale: this.#scale,
      ...at,
      ...super.state,
      ...spelled,
    };
  }

  /** @internal @returns {number} */
  get figureWidth() {
    const { width, em } = this.size;
    const beside =
      this.isOnSlide && this.#figure === this.#map
        ? Math.min(width * 0.57, ON_SLIDE * em)
        : width * 0.57;
    return Math.floor(width >= WIDE * em ? beside : width || 320);
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    return this.#isList ? undefined : this.#film.steps(this.#layout.value?.layout.sliders ?? []);
  }

  /** @internal The cell that is marked as pinned. */
  get pinned() {
    const cell = this.whole("cell", 0, 2 ** 22);
    return cell !== undefined && cell < (this.#runner.survey?.size ?? 0) ? cell : undefined;
  }

  get #isList() {
    return this.hasAttribute("sets");
  }

  get #color() {
    return this.choice("color", MEASURE_KEYS) ?? "period";
  }

  get #scale() {
    return (
      this.choice("scale", SCALES) ??
      /** @type {Measure} */ (MEASURES[this.#color]).scale ??
      "linear"
    );
  }

  get #figure() {
    return this.#layout.value?.layout.y ? this.#map : this.#line;
  }

  /** @internal @param {number | undefined} cell */
  point(cell) {
    if (cell !== this.pointed) this.requestUpdate();
    this.pointed = cell;
  }

  /** @internal @param {number | undefined} cell */
  pinCell(cell) {
    if (cell === undefined) return;
    this.#pinning.abort();
    this.#pinning = new AbortController();
    this.#runner.survey?.glimpses([cell], 0, this.#pinning.signal).then(
      ([set]) => set && this.pinSet(set.name, cell),
      // A cell that cannot be worked out has already stopped the map, with its message.
      () => {},
    );
  }

  /** @internal @param {string} name @param {number} [cell] */
  pinSet(name, cell) {
    this.#hasNewPin = true;
    this.change({ pin: name.slice(1, -1), heap: "last", cell });
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    if (name === "autoplay") this.#film.autoplay(this.flag(name));
  }

  willUpdate() {
    this.#census.update(
      this.#isList || !this.shows("records") ? undefined : this.#field.value,
      this.whole("max-heaps", 1, 2 ** 31),
    );
    if (this.#isList) return this.#list.update();
    this.#field.update();
    const family = this.#field.value;
    const [x, y] = ["x", "y"].map((name) =>
      this.attribute(name, "a variable of the family", (text) =>
        (family?.axes.includes(text) ?? true) ? text : undefined,
      ),
    );
    if (family?.hasMap && this.shows("map"))
      this.#layout.ask({
        family: family.name,
        x,
        y: y === x ? undefined : y,
        held: this.#film.held,
      });
    else this.#layout.clear();
    if (!family || !this.#layout.value) return this.#runner.clear();

    const { source, layout, key } = this.#layout.value;
    this.#runner.update(source, layout.x.len * (layout.y?.len ?? 1));
    this.#painter.update(layout.x.len, this.#color, this.#scale);
    const { picture, isPending } = this.#painter;
    if (layout.y)
      this.#map.update({ x: layout.x, y: layout.y, isCensus: family.isCensus }, picture);
    else this.#line.update(key, layout.x, this.#runner.survey, picture);
    this.#readout.update(key, this.pointed ?? this.pinned);
    const isFrameShown =
      !this.#layout.isPending &&
      !isPending &&
      picture !== undefined &&
      picture.survey === this.#runner.survey &&
      picture.survey.isSketched;
    this.#film.update(layout.sliders, isFrameShown);
  }

  updated() {
    super.updated();
    // Beside the map the table is already in sight, and the map must not slide from under the pointer.
    const table = this.#hasNewPin ? this.renderRoot.querySelector(".pinned") : null;
    const top = table?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight - 6 * this.size.em)
      table?.scrollIntoView({ block: "nearest" });
    this.#hasNewPin = false;
  }

  /** Mending a typing slip keeps the place. @param {FamilyDescription} family @param {string} text as typed */
  #takeFamily({ name, usesDefault }, text) {
    const place = name === this.#field.value?.name ? {} : PLACE;
    this.change({ ...place, family: usesDefault ? name : text.trim() });
  }

  /** @param {string | undefined} family none for a list */
  #choose(family) {
    this.change(
      family === undefined
        ? { sets: "", cell: null, "max-heaps": null }
        : { ...PLACE, family, sets: null, sort: null },
    );
  }

  /** @param {DragEvent} event */
  #onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") this.#list.open(event.dataTransfer.files[0]);
  }

  /** Several lines pasted into the family's box are a list. @param {ClipboardEvent} event */
  #onPaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/\d.*[\r\n]\s*\S/.test(text) || /\b(for|where)\b/.test(text)) return;
    event.preventDefault();
    this.#list.setText(text);
  }

  async #savePng() {
    const [picture, layout] = [this.#painter.picture, this.#layout.value?.layout];
    const title = [
      this.#field.value?.name,
      ...(layout?.sliders ?? []).map(({ name, value }) => `at ${name}=${value}`),
    ].join(" ");
    const png = picture && (await toPng(penOf(this), picture, title, this.#figure.forExport()));
    if (png) download(png, "bricks-heatmap.png");
  }

  async #saveCsv() {
    const csv = await this.#runner.survey?.csv();
    if (csv) download(csv, "bricks-sweep.csv");
  }

  render() {
    const family = this.#field.value;
    const layout = this.#isList ? undefined : this.#layout.value?.layout;
    const pinned = this.#renderPinned();
    const main = this.#isList ? this.#list.render() : layout && this.#renderFigure(layout);
    return html`<div class="view" @dragover=${this.#onDrag} @drop=${this.#onDrag}>
      ${this.shows("family") ? this.#renderInput(layout) : this.#field.renderError()}
      ${renderError(this.#isList ? undefined : (this.#layout.error ?? this.#painter.error))}
      ${this.renderProblems()}
      ${family?.refusal && !this.#isList ? html`<p class="note">${family.refusal} Its periods can still be counted.</p>` : nothing}
      <div class="panes ${main ? "" : "lone"}" .style=${`--figure: ${this.figureWidth}px`}>
        ${main ? html`<div class="stack">${main}</div>` : nothing}
        <div class="stack side">
          ${layout ? this.#readout.render() : nothing}${this.#runner.render()}
          ${
            main
              ? html`<div class="row tools">
            ${layout ? html`<button type="button" ?disabled=${!this.#painter.picture} @click=${this.#savePng}>Save PNG</button>` : nothing}
            <button type="button" ?disabled=${!this.#runner.isComplete} @click=${this.#saveCsv}>Save CSV</button>
          </div>`
              : nothing
          }
          ${pinned}
        </div>
      </div>
      ${family?.isCensus && !this.#isList && this.shows("records") ? this.#census.render() : nothing}
    </div>`;
  }

  /** @param {Layout | undefined} layout */
  #renderInput(layout) {
    const family = this.#field.value;
    const isRewritten =
      family && family.name.replaceAll(" ", "") !== family.text.replaceAll(" ", "");
    const box = html`<div @paste=${this.#onPaste}>
      <div class="prompt row"><label for="family">The sets</label>${this.#field.renderInput("{a,b,256}")}</div>
      ${isRewritten ? html`<p class="note">Read as ${family.name}</p>` : nothing}
      ${this.#field.renderError()}
    </div>`;
    return html`${this.#isList ? nothing : box}
      <div class="row options">
        ${renderShapes(this.#isList ? undefined : (this.getAttribute("family") ?? FIRST_FAMILY), (family) => this.#choose(family))}
        ${layout ? this.#renderColorMenus() : nothing}
      </div>`;
  }

  #renderColorMenus() {
    const hasScale = !("classes" in MEASURES[this.#color]);
    return html`${menu(
      "Colour",
      MEASURE_KEYS.map((key) => [key, MEASURES[key].name]),
      this.#color,
      (color) => this.change({ color, scale: null }),
    )}
      ${
        hasScale
          ? menu(
              "Scale",
              SCALES.map((scale) => [scale, scale]),
              this.#scale,
              (scale) => this.change({ scale }),
            )
          : nothing
      }`;
  }

  /** @param {Layout} layout */
  #renderFigure(layout) {
    return html`${this.#film.render(layout)}${this.#figure.render(renderLegend(this.#painter.picture))}
      <div class="row tools">${this.#figure.renderTools()}${this.#field.value?.isCensus ? nothing : this.#film.renderAxisMenus(layout)}</div>`;
  }

  #renderPinned() {
    const game = this.getAttribute("pin");
    if (game === null) return nothing;
    const heap = this.getAttribute("heap") ?? "0";
    const link = linkTo("mex", { game, heap });
    /** @param {CustomEvent} event */
    const onChange = (event) => {
      event.stopPropagation();
      this.change({ heap: event.detail.state.heap });
    };
    return html`<section class="pinned stack" aria-label="The pinned set">
      <div class="row">
        ${link ? html`<a href=${link} target=${link.startsWith("#") ? nothing : "_blank"}>Open in the MEX view</a>` : html`<span></span>`}
        ${iconButton("close", "Unpin", () => this.change({ pin: null, heap: null, cell: null }))}
      </div>
      ${keyed(game, html`<bricks-mex show="result table" game=${game} heap=${heap} @bricks-change=${onChange}></bricks-mex>`)}
    </section>`;
  }
}

/**
 * Reads a family, and refuses one that has no map, so that the last good map stays on show. A census
 * that is too large to map is still worth counting.
 * @param {string} text @param {AbortSignal} signal
 * @returns {Promise<FamilyDescription & { text: string, axes: string[], hasMap: boolean, refusal?: string }>}
 */
async function readFamily(text, signal) {
  const family = await call("describeFamily", [text], { signal });
  try {
    const { x, y, sliders } = await call("layout", [{ family: text, held: [] }], { signal });
    const axes = family.isCensus ? [] : [x, y ?? x, ...sliders].map(({ name }) => name);
    return { ...family, text, axes, hasMap: true };
  } catch (error) {
    if (!family.isCensus || !(error instanceof BricksError)) throw error;
    return { ...family, text, axes: [], hasMap: false, refusal: error.message };
  }
}
