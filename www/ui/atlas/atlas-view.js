// What the heatmap and the lab share: a family, its map, and a pinned set's MEX table.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { BricksError } from "../../engine/error.js";
import { call } from "../../engine/pool.js";
import { iconButton } from "../controls.js";
import { clamp, unbraced } from "../format.js";
import { LAWS } from "../laws.js";
import { renderLegend } from "../plane/legend.js";
import { planeStyles, widthBesidePanel } from "../plane/plane.js";
import { Query } from "../query.js";
import { renderLink } from "../site.js";
import { View } from "../view.js";
import atlasStyles from "./atlas.css";
import { Film, writeHeld } from "./film.js";
import { legendOf } from "./legend.js";
import { LineFigure } from "./line.js";
import { MapFigure } from "./map.js";
import { Painter } from "./painter.js";
import { Readout } from "./readout.js";
import { Runner } from "./runner.js";

/** @import { FamilyDescription, Layout, MapSource, Outline } from "../../engine/operations.js" */
/** @import { Measure, SCALES } from "./measures.js" */

/**
 * @typedef {object} Reading
 * @property {string} text
 * @property {string[]} axes
 * @property {import("../laws.js").Law[]} laws those about a family of its shape, larger or smaller
 * @property {BricksError} [refusal] why it has no map
 */
/** @typedef {FamilyDescription & Outline & Reading} Family */

/** From this width, in ems, the side panel stands beside the figure. The stylesheets have the same. */
const WIDE = 50;
/** The height of a slider's row, in ems. */
const SLIDER = 2.9;
/** What belongs to one family's layout, and is dropped with it. */
export const PLACE = {
  x: null,
  y: null,
  at: null,
  zoom: null,
  center: null,
  cell: null,
  row: null,
  "max-heaps": null,
};

/** A pinned table belongs to its map too, though another view's map of the family can do without it. */
export const UNPINNED = { pin: null, heap: null, cell: null };

/** The values in an `at` attribute, or nothing if it cannot be read. @param {string} at @param {AbortSignal} signal */
async function readHeld(at, signal) {
  try {
    const values = await call("variableValues", [at], { signal });
    return values.map(
      ([name, digits]) =>
        /** @type {[string, number]} */ ([name, clamp(Number(digits), -1e15, 1e15)]),
    );
  } catch (error) {
    if (error instanceof BricksError && error.kind !== "engine") return undefined;
    throw error;
  }
}

export class AtlasView extends View {
  /** @type {import("lit").CSSResultGroup} */
  static styles = [planeStyles, atlasStyles];

  /** @internal The height, in ems, of the boxes above the map and of the legend beneath it. */
  aroundMap = 11;
  /** @internal @type {Runner} */
  runner = new Runner(this);
  /** @internal @type {Painter} */
  painter = new Painter(this, this.runner);
  /** @internal @type {Film} */
  film = new Film(this);
  /** @internal @type {Readout} */
  readout = new Readout(this, this.runner);

  #layout = new Query(
    this,
    async (
      { signal },
      /** @type {Omit<MapSource, "held">} */ plan,
      /** @type {string | null} */ at,
    ) => {
      const held = at === null ? [] : await readHeld(at, signal);
      const source = { ...plan, held: held ?? [] };
      const layout = await call("layout", [source], { signal });
      return { source, layout, key: JSON.stringify(source), unread: held ? undefined : at?.trim() };
    },
  );
  #map = new MapFigure(this);
  #line = new LineFigure(this);
  #pinning = new AbortController();
  #hasNewPin = false;
  /** @type {string | undefined} The values of the sliders when the map was last drawn. */
  #held;

  constructor() {
    super();
    this.intake.add(this.#layout);
  }

  /** @internal The family of the map, with the values of its sliders. */
  get mapTitle() {
    const { source, layout } = this.#layout.value ?? {};
    const held = layout?.sliders.map(({ name, value }) => `at ${name}=${value}`) ?? [];
    return [source?.family, ...held].join(" ");
  }

  /** @internal @returns {Layout | undefined} */
  get layout() {
    return this.#layout.value?.layout;
  }

  /** @internal Whether the map has been laid out for the present attributes. */
  get isCurrentMap() {
    return this.#layout.fresh !== undefined;
  }

  /** @internal */
  get mapError() {
    return this.#layout.error ?? this.painter.error;
  }

  /** @internal @returns {MapFigure | LineFigure} */
  get figure() {
    return this.layout?.y ? this.#map : this.#line;
  }

  /** @internal @returns {number} */
  get figureWidth() {
    const { width, em } = this.room;
    if (width < WIDE * em) return Math.floor(width || 320);
    const { y, sliders = [] } = this.layout ?? {};
    return y
      ? widthBesidePanel(this, this.aroundMap + SLIDER * sliders.length)
      : Math.floor(width * 0.57);
  }

  /** @internal The cell that is marked as pinned. */
  get pinned() {
    const cell = this.whole("cell", 0, 2 ** 22);
    return cell !== undefined && cell < (this.runner.survey?.size ?? 0) ? cell : undefined;
  }

  /**
   * The attributes, with the ranges and sliders that were left to a default spelled out.
   * @internal @param {Family | undefined} family @param {Record<string, string>} attributes
   * @returns {Record<string, string>}
   */
  spelledOut(family, attributes) {
    const isImplied = family?.usesDefault && family.text === this.getAttribute("family");
    const sliders = this.#layout.fresh?.layout.sliders ?? [];
    return {
      ...(sliders.length > 0 && this.isCurrent && { at: writeHeld(sliders) }),
      ...attributes,
      ...(isImplied && { family: family.name }),
    };
  }

  /**
   * Mending a typing slip keeps the place.
   * @internal @param {Family} family @param {Family | undefined} before
   * @param {import("../view.js").Changes} [more] what else goes with the family before
   */
  takeFamily({ name, usesDefault, text }, before, more) {
    const place = name === before?.name ? {} : { ...PLACE, ...UNPINNED, ...more };
    this.change({ ...place, family: usesDefault ? name : text.trim() });
  }

  /** @internal @param {number | undefined} cell @param {boolean} [isFollowing] whether the map moved under it */
  pinCell(cell, isFollowing = false) {
    if (cell === undefined) return;
    this.#pinning.abort();
    this.#pinning = new AbortController();
    this.runner.survey?.glimpses([cell], 0, this.#pinning.signal).then(
      ([set]) => {
        if (isFollowing) this.change({ pin: set && unbraced(set.name), heap: set && "last" });
        else if (set) this.pinSet(set.name, cell);
      },
      // A cell that cannot be worked out has already stopped the map, with its message.
      () => {},
    );
  }

  /**
   * The attributes that bring a member of the family onto the map, and ring it.
   * @internal @param {Record<string, number>} variables
   */
  placeOf(variables) {
    const { x, y, sliders = [] } = this.layout ?? {};
    if (!x || !(x.name in variables)) return {};
    const at = writeHeld(sliders.map((slider) => ({ ...slider, value: variables[slider.name] })));
    const row = y ? variables[y.name] - y.first : 0;
    return { at: at || null, cell: row * x.len + variables[x.name] - x.first };
  }

  /** @internal @param {string} name @param {number} [cell] */
  pinSet(name, cell) {
    this.#hasNewPin = true;
    this.change({ pin: unbraced(name), heap: "last", cell });
  }

  /**
   * Call before each render.
   * @internal @param {Family | undefined} family
   * @param {object} options
   * @param {Measure} options.measure
   * @param {(typeof SCALES)[number]} [options.scale]
   * @param {string} [options.claim]
   * @param {number} [options.mostCells] a larger map is left blank for now
   */
  updateMap(family, { measure, scale = "linear", claim, mostCells = Infinity }) {
    const [x, y] = ["x", "y"].map((name) =>
      this.attribute(name, "a variable of the family", (text) =>
        (family?.axes.includes(text) ?? true) ? text : undefined,
      ),
    );
    if (family && !family.refusal && this.shows("map")) {
      this.#layout.ask(
        { family: family.name, x, y: y === x ? undefined : y, claim },
        this.getAttribute("at"),
      );
    } else this.#layout.clear();
    if (!family || !this.#layout.value) {
      this.film.update([], false);
      return this.runner.clear();
    }

    const { source, layout, key, unread } = this.#layout.value;
    this.attribute("at", "values such as c=40,d=50", (text) => text !== unread || undefined);
    const cells = layout.x.len * (layout.y?.len ?? 1);
    if (cells > mostCells) this.runner.clear();
    else this.runner.update(source, cells, layout);
    // The pinned table follows its cell as the sliders move.
    const held = writeHeld(layout.sliders);
    if (this.#held !== undefined && this.#held !== held) this.pinCell(this.pinned, true);
    this.#held = held;
    this.painter.update(layout.x.len, measure, scale);
    const { picture, isPending } = this.painter;
    if (layout.y)
      this.#map.update({ x: layout.x, y: layout.y, isCensus: family.isCensus }, picture);
    else this.#line.update(key, layout.x, this.runner.survey, picture);
    this.readout.update(key, this.figure.pointed ?? this.pinned);
    const isFrameShown =
      !this.#layout.isPending &&
      !isPending &&
      picture !== undefined &&
      picture.survey === this.runner.survey &&
      picture.survey.isSketched;
    this.film.update(layout.sliders, isFrameShown);
  }

  updated() {
    super.updated();
    // Beside the map the table is already in sight, and the map must not slide from under the pointer.
    const table = this.#hasNewPin ? this.renderRoot.querySelector(".pinned") : null;
    const top = table?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight - 6 * this.room.em)
      table?.scrollIntoView({ block: "nearest" });
    this.#hasNewPin = false;
  }

  /** @internal @returns {unknown} */
  renderFigure() {
    const { layout, film, figure } = this;
    if (!layout) return undefined;
    const { picture } = this.painter;
    const legend = renderLegend(picture && legendOf(picture, "var(--absent)"));
    return html`${film.render(layout)}${figure.render(legend)}`;
  }

  /** @internal Call it after `renderFigure`. @param {Family | undefined} family @param {unknown} [more] @returns {unknown} */
  renderTools(family, more) {
    const { layout, film, figure } = this;
    if (!layout?.y && !more) return nothing;
    const menus = layout && !family?.isCensus ? film.renderAxisMenus(layout) : nothing;
    return html`<div class="row tools map-tools">${figure.renderTools()}${menus}${more}</div>`;
  }

  /** @internal Why a map may hold no set. @param {Family | undefined} family */
  whyEmpty(family) {
    const held = this.layout?.sliders.length ? ` at ${writeHeld(this.layout.sliders)}` : "";
    const cause = family?.isFiltered
      ? "no set meets the condition after “where”"
      : "in each cell a variable is outside its range, or a move is not one of 1, 2, 3, …";
    return `There are no sets on this map${held}: ${cause}.`;
  }

  /** @internal SVG to lay over the map. @returns {unknown} */
  renderLayers() {
    return undefined;
  }

  /** @internal @param {unknown} [remark] */
  renderPinned(remark) {
    const game = this.getAttribute("pin");
    if (game === null) return nothing;
    const heap = this.getAttribute("heap") ?? "0";
    /** @param {CustomEvent} event */
    const onChange = (event) => {
      event.stopPropagation();
      this.change({ heap: event.detail.state.heap });
    };
    return html`<section class="pinned stack" aria-label="The pinned set">
      <div class="row">
        <span>${renderLink("Open in the MEX view", "mex", { game, heap })}</span>
        ${iconButton("close", "Unpin", () => this.change(UNPINNED))}
      </div>
      ${remark}
      ${keyed(game, html`<bricks-mex show="result ${this.isOnSlide ? "strip" : "table"}" game=${game} heap=${heap} @bricks-change=${onChange}></bricks-mex>`)}
    </section>`;
  }
}

/** How a family was read, where that is more than was typed. @param {Family | undefined} family */
export function renderReading(family) {
  if (!family || family.isAsWritten) return nothing;
  return html`<p class="note">Read as ${family.name}</p>`;
}

/** @param {string} text @param {AbortSignal} signal @returns {Promise<Family>} */
export async function readFamily(text, signal) {
  const described = await call("describeFamily", [text], { signal });
  const laws = Object.values(LAWS);
  const others = laws.map((law) => law.family);
  const outline = await call("outlineFamily", [text, described.name, others], { signal });
  const family = {
    ...described,
    ...outline,
    text,
    laws: laws.filter((_, law) => outline.isLike[law]),
  };
  try {
    const { x, y, sliders } = await call("layout", [{ family: text, held: [] }], { signal });
    const axes = family.isCensus ? [] : [x, ...(y ? [y] : []), ...sliders].map(({ name }) => name);
    return { ...family, axes };
  } catch (error) {
    if (!(error instanceof BricksError) || error.kind === "engine") throw error;
    return { ...family, axes: [], refusal: error };
  }
}
