// The map of a family's theorems: its window, its point, and what stands beside it.

import { html, nothing } from "lit";
import { menu } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { renderError } from "../../ui/field.js";
import { counted, grouped, spaced, unbraced } from "../../ui/format.js";
import { PRINT_PEN } from "../../ui/plane/axes.js";
import { renderLegend } from "../../ui/plane/legend.js";
import { Plane, widthBesidePanel, windowAttributes } from "../../ui/plane/plane.js";
import { toSvg } from "../../ui/plane/sheet.js";
import { Query } from "../../ui/query.js";
import { renderLink } from "../../ui/site.js";
import { Chart, inValues } from "./chart.js";
import { COLORINGS } from "./colorings.js";
import { drawGround, drawOutline, drawTile, TilePicture } from "./draw-tiles.js";
import { renderSpot } from "./spot.js";
import { tilesOf } from "./tiles.js";

/** @import { MemberProof, TheoremAim, TheoremSpot } from "../../engine/operations.js" */
/** @import { Pen } from "../../ui/plane/axes.js" */
/** @import { Point, Viewport } from "../../ui/plane/viewport.js" */
/** @import { View } from "../../ui/view.js" */
/** @import { Tiles } from "./tiles.js" */

/** From this width, in ems, the point's card stands beside the map. The stylesheet has the same. */
const WIDE = 46;
/** The height, in ems, of the box and the share above the map, and of the legend beneath it. */
const AROUND = 9;
/** A point is given as a set that lies within this share of the window. */
const SLACK = 1 / 1000;
/** A pointer that goes further than this share of the window at once has jumped, and crossed no one wall. */
const STRIDE = 1 / 20;
const HATCHED = "repeating-linear-gradient(45deg, var(--absent) 0 3px, var(--muted) 3px 3.6px)";

export class TheoremMap {
  /** @type {{ tiles: Tiles, chart: Chart } | undefined} */
  #map;
  /** @type {Point | undefined} Where the point is being dragged. */
  #dragged;
  /** @type {TheoremSpot | undefined} The one that the card shows. */
  #latest;
  /** @type {import("./spot.js").Passage | undefined} */
  #passage;
  /** @type {"usual" | "unlimited" | "none"} How much is proved in the window on show. */
  #effort = "usual";
  #window = "";
  #wantsSvg = false;
  #picture = new TilePicture();
  #drawing = { isPending: false, frames: 0 };
  #view;
  #plane;
  #planning;
  #growing;
  /** @type {Query<[number, TheoremAim], TheoremSpot | null | undefined>} */
  #pinned;
  /** @type {Query<[number, TheoremAim], TheoremSpot | null | undefined>} */
  #pointed;
  #picking;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#plane = new Plane(
      view,
      inValues(windowAttributes(view), () => this.#map?.chart.unit ?? 1),
    );
    this.#planning = new Query(view, ({ signal }, /** @type {string} */ text) =>
      tilesOf(text, signal),
    );
    this.#growing = new Query(
      view,
      async (
        options,
        /** @type {number} */ _id,
        /** @type {number[]} */ window,
        /** @type {boolean} */ isUnlimited,
      ) => this.#map?.tiles.grow(window, isUnlimited, options),
    );
    const spotting = () =>
      new Query(
        view,
        async ({ signal }, /** @type {number} */ _id, /** @type {TheoremAim} */ aim) => {
          const left = this.#latest;
          const spot = await this.#map?.tiles.spot({ ...aim, from: left?.at }, signal);
          if (spot && !signal.aborted) this.#arrive(spot, left, aim.at === undefined);
          return spot;
        },
      );
    [this.#pinned, this.#pointed] = [spotting(), spotting()];
    this.#picking = new Query(
      view,
      async ({ signal }, /** @type {number} */ _id, /** @type {TheoremAim} */ aim) => {
        const spot = await this.#map?.tiles.spot(aim, signal);
        if (signal.aborted) return;
        if (spot) view.change({ at: spot.at, step: null });
        this.#dragged = undefined;
        if (view.room.width < WIDE * view.room.em) view.bringIntoSight(".spot");
      },
    );
    view.work.add(this.#drawing);
    view.addController(this);
  }

  /** Whether the family has a map on show. */
  get isShown() {
    return this.#map !== undefined;
  }

  /** @param {TheoremSpot} spot @param {TheoremSpot | undefined} left @param {boolean} isMoving */
  #arrive(spot, left, isMoving) {
    const { crossing } = spot;
    // That a wall changed no stretch is worth saying only to someone who dragged the point over it.
    const isNews = crossing && (this.#dragged || crossing.shrank.length + crossing.grew.length > 0);
    if (spot.case?.condition !== left?.case?.condition) {
      const hasCrossed = isMoving && left && (this.#dragged || this.#areClose(spot, left));
      this.#passage = hasCrossed && isNews ? { spot, left } : undefined;
    }
    this.#latest = spot;
  }

  /** @param {TheoremSpot} one @param {TheoremSpot} other */
  #areClose({ place: [x, y] }, { place }) {
    const cells = Math.hypot(x - place[0], y - place[1]) * (this.#map?.chart.unit ?? 1);
    return cells <= Math.max(STRIDE * this.#plane.viewport.span.x, 2);
  }

  /** @param {Point} cell @returns {TheoremAim} */
  #aimAt(cell) {
    const chart = /** @type {Chart} */ (this.#map?.chart);
    const [[x, y], { span }] = [chart.placeOf(cell), this.#plane.viewport];
    return { near: [x, y, (SLACK * Math.max(span.x, span.y)) / chart.unit] };
  }

  /** Call before each render. @param {string | undefined} family @param {string | undefined} at */
  update(family, at) {
    if (family === undefined) this.#planning.clear();
    else this.#planning.ask(family);
    const tiles = (this.#planning.error ? undefined : this.#planning.value) ?? undefined;
    if (tiles !== this.#map?.tiles) {
      this.#map?.tiles.forget();
      this.#map = tiles && { tiles, chart: new Chart(tiles.plan) };
      this.#latest = this.#passage = this.#dragged = undefined;
      this.#effort = "usual";
      this.#wantsSvg = this.#drawing.isPending = false;
      for (const query of [this.#growing, this.#pinned, this.#pointed, this.#picking])
        query.clear();
    }
    if (!tiles || this.#planning.isPending) return;
    // Until the cases are known, the card is of the largest polygon.
    const aim = at === undefined ? tiles.firstAim : { at };
    if (aim) this.#pinned.ask(tiles.id, aim);
    else this.#pinned.clear();
    if (this.#pinned.error) this.#pinned.value = undefined;
    const cell = this.#dragged ?? this.#plane.pointed;
    // One question at a time: cancelling each for the next could leave none answered.
    if (cell && !this.#pointed.isPending) this.#pointed.ask(tiles.id, this.#aimAt(cell));
    if (!cell) this.#pointed.clear();
    const pinned = this.#pinned.fresh;
    if (this.#pointed.value) return;
    if (pinned) this.#arrive(pinned, this.#latest, false);
    else if (!this.#pinned.isPending && !this.#picking.isPending)
      this.#latest = this.#passage = undefined;
  }

  hostUpdated() {
    if (!this.#map) return;
    const { tiles, chart } = this.#map;
    const [window, wasPending] = [chart.windowOf(this.#plane.viewport), this.#growing.isPending];
    if (this.#effort === "none" && window.join() !== this.#window) this.#effort = "usual";
    this.#window = window.join();
    if (this.#effort === "none") this.#growing.clear();
    else this.#growing.ask(tiles.id, window, this.#effort === "unlimited");
    // The window is known only once the plane is drawn, and so is whether there is work in it.
    if (this.#growing.isPending !== wasPending) this.#view.requestUpdate();
    const isSettled = this.#effort === "unlimited" || !this.#growing.isPending;
    if (this.#wantsSvg && this.#view.isCurrent && isSettled) this.#saveSvg(tiles);
  }

  hostDisconnected() {
    this.#map?.tiles.forget();
    this.#map = undefined;
    this.#planning.clear();
  }

  get #coloring() {
    return this.#view.choice("color", Object.keys(COLORINGS)) ?? "period";
  }

  /** @param {Tiles} tiles @param {string} unproved its colour */
  #legend(tiles, unproved) {
    const { legend } = COLORINGS[this.#coloring].of(tiles);
    const isWhole = tiles.percent.startsWith("100");
    /** @type {[string, string][]} */
    const more = isWhole ? [] : [["not yet proved", unproved]];
    return { ...legend, swatches: [...legend.swatches, ...more] };
  }

  /** @param {Viewport} viewport @param {Pen} pen @returns {import("./draw-tiles.js").Look} */
  #look(viewport, pen) {
    const { tiles, chart } = /** @type {{ tiles: Tiles, chart: Chart }} */ (this.#map);
    const coloring = COLORINGS[this.#coloring].of(tiles);
    return {
      plan: tiles.plan,
      projection: chart.projection(viewport),
      box: viewport.box,
      coloring,
      pen,
    };
  }

  /** @param {CanvasRenderingContext2D} context @param {Tiles} tiles @param {import("./draw-tiles.js").Look} look */
  #draw(context, tiles, look) {
    drawGround(context, look);
    const wasPending = this.#drawing.isPending;
    this.#drawing.isPending = !this.#picture.draw(context, tiles.list, look);
    if (this.#drawing.isPending) this.#drawing.frames++;
    if (this.#drawing.isPending || wasPending) requestAnimationFrame(this.#view.redraw);
    const pinned = this.#dragged ? undefined : this.#pinned.value?.case;
    const pointed = this.#pointed.value?.case;
    if (pointed) drawOutline(context, pointed.outline, look.projection, this.#dragged ? 2 : 1);
    if (pinned) drawOutline(context, pinned.outline, look.projection, 2);
  }

  /** @param {Tiles} tiles */
  #saveSvg(tiles) {
    this.#wantsSvg = false;
    const figure = this.#plane.figure(720, PRINT_PEN, (context, viewport, pen) => {
      const look = this.#look(viewport, pen);
      drawGround(context, look);
      for (const tile of tiles.list) drawTile(context, tile, look);
    });
    const legend = this.#legend(tiles, PRINT_PEN.absent);
    legend.title = `${COLORINGS[this.#coloring].name}. ${tiles.hasShare ? `${tiles.percent}% ${shareOf(tiles)}` : ""}`;
    download(toSvg(spaced(tiles.plan.family), figure, legend), "bricks-theorems.svg");
    this.#view.requestUpdate();
  }

  /** @param {Tiles} tiles @param {Chart} chart */
  #renderPlane(tiles, chart) {
    const [pinned, pointed] = [this.#pinned.value, this.#pointed.value];
    /** @param {Point} cell */
    const pick = (cell) => {
      this.#picking.cancel();
      this.#picking.ask(tiles.id, this.#aimAt(cell));
    };
    const { zoom = 1 } = windowAttributes(this.#view).read();
    const place =
      this.#dragged || this.#pinned.isPending ? (pointed ?? this.#latest)?.place : pinned?.place;
    return this.#plane.render({
      ...chart.axes(zoom),
      label:
        "The map of theorems. The arrow keys move a point, plus and minus zoom, and Enter keeps the point.",
      draw: (context, viewport, pen) => this.#draw(context, tiles, this.#look(viewport, pen)),
      inputs: [
        tiles.list,
        tiles.list.length,
        this.#coloring,
        this.#drawing.frames,
        pinned,
        pointed?.case?.condition,
        !this.#dragged,
      ],
      pinned: place && chart.cellOf(place),
      pick,
      drag: (cell, isDone) => {
        this.#dragged = cell;
        if (isDone) pick(cell);
        this.#view.requestUpdate();
      },
    });
  }

  /** @param {Tiles} tiles */
  #renderTools(tiles) {
    const isWorking = this.#growing.isPending;
    const toggle = () => {
      this.#effort = this.#effort === "unlimited" ? "none" : "unlimited";
      this.#view.requestUpdate();
    };
    const save = () => {
      this.#wantsSvg = !this.#wantsSvg;
      this.#view.requestUpdate();
    };
    const names = Object.entries(COLORINGS).map(
      ([key, { name }]) => /** @type {[string, string]} */ ([key, name]),
    );
    return html`<div class="row tools">${this.#plane.renderTools()}
      ${menu("Colour by", names, this.#coloring, (color) => this.#view.change({ color }))}
      <button type="button" ?disabled=${!isWorking && this.#growing.value} @click=${toggle}>${this.#effort === "unlimited" && isWorking ? "Stop" : "Keep proving"}</button>
      <button type="button" ?disabled=${tiles.list.length === 0} aria-pressed=${this.#wantsSvg ? "true" : nothing} @click=${save}>Save SVG${this.#wantsSvg ? " when ready…" : ""}</button>
    </div>`;
  }

  /** @param {Tiles} tiles @param {number[]} room for its sequence @param {MemberProof | undefined} proof @param {(() => void) | undefined} showProof */
  #renderCard(tiles, room, proof, showProof) {
    const spot = this.#latest;
    if (!spot)
      return html`<p class="note">Each point of the map is a set of moves. Point at one to see its theorem. Click or tap to choose it, and then drag it.</p>`;
    const pinned = this.#dragged ? undefined : this.#pinned.value;
    const isKept = spot.case ? spot.case.condition === pinned?.case?.condition : spot === pinned;
    const smallest = pinned?.case?.smallest;
    const links = html`${showProof ? html`<button type="button" class="link" @click=${showProof}>Step through its proof</button>` : nothing}
      ${smallest ? renderLink(`The MEX table of its smallest set, ${spaced(smallest)}`, "mex", { game: unbraced(smallest), heap: "last" }) : nothing}`;
    const hint = html`<span class="note">${this.#dragged ? "" : "A click or Enter puts the point here."}</span>`;
    // The prover may count in some of a polygon's walls. One page gives one wording.
    const stated = isKept && proof?.at === pinned?.at && proof?.case;
    const worded =
      stated && spot.case
        ? {
            ...spot,
            case: {
              ...spot.case,
              condition: stated.condition,
              period: stated.period,
              preperiod: stated.preperiod,
            },
          }
        : spot;
    return html`${renderSpot(worded, this.#passage, tiles.plan.family, room)}
      ${this.#view.isOnSlide ? nothing : html`<p class="row leads">${isKept ? links : hint}</p>`}`;
  }

  /**
   * @param {boolean} isRefusalNews whether the family itself could be read
   * @param {MemberProof | undefined} proof of the set at the point @param {() => void} [showProof]
   */
  render(isRefusalNews, proof, showProof) {
    const { error } = this.#planning;
    if (!this.#map)
      return error && isRefusalNews ? html`<p class="note">${error.message}</p>` : nothing;
    const [{ tiles, chart }, { width, em }] = [this.#map, this.#view.room];
    const isWide = width >= WIDE * em;
    const across = isWide ? widthBesidePanel(this.#view, AROUND) : width;
    const cardWidth = Math.max((isWide ? width - across - 1.4 * em : width) / em - 2, 10) * 16;
    return html`<section class="atlas" aria-label="The map" .style=${`--figure: ${Math.floor(across)}px`}>
      <p class="share">${tiles.hasShare ? html`<b>${tiles.percent}%</b> ${shareOf(tiles)}` : `${counted(tiles.list.length, "case")} proved so far`}${this.#growing.isPending ? "…" : "."}
        <span class="note">${remarkOn(tiles, this.#growing.fresh)}</span></p>
      <div class="plot">${this.#renderPlane(tiles, chart)}</div>
      <div class="key">${renderLegend(this.#legend(tiles, HATCHED))}${renderError(this.#growing.error)}</div>
      <div class="beside">
        <div class="spot card stack" aria-live=${this.#dragged ? "off" : "polite"}>${this.#renderCard(tiles, [cardWidth, isWide ? 190 : 110], proof, showProof)}</div>
        ${this.#renderTools(tiles)}
      </div>
    </section>`;
  }
}

/** @param {Tiles} tiles @param {boolean} [isExhausted] whether the window has no more to give */
function remarkOn({ plan, withRemainders, percent }, isExhausted) {
  if (withRemainders > 0)
    return `Each square is one set. In ${grouped(withRemainders)} of the cases the formula needs certain remainders, so their squares are scattered.`;
  if (!plan.is_continuous) return "Each square is one set.";
  return isExhausted && !percent.startsWith("100")
    ? "What is left here is too small to draw, or too complicated for Bricks to prove."
    : "";
}

/** What follows the percentage. @param {Tiles} tiles */
function shareOf({ plan, list }) {
  return plan.is_continuous
    ? `of all sets are proved, in ${counted(list.length, "polygon")}`
    : `of the sets drawn are proved, in ${counted(list.length, "case")}`;
}
