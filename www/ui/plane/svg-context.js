// As much of a canvas's context as the figures use, writing SVG. One drawing then serves the page, a
// PNG and a paper. It uses only what drawing programs and converters to PDF understand.

import { create } from "../svg.js";

const ANCHORS = { left: "start", center: "middle", right: "end" };
const STYLES = /** @type {const} */ ([
  "fillStyle",
  "strokeStyle",
  "lineWidth",
  "font",
  "textAlign",
]);

/** @param {number} number */
const short = (number) => Number(number.toFixed(2));

export class SvgContext {
  /** @type {string | { id: string }} */
  fillStyle = "#000";
  strokeStyle = "#000";
  lineWidth = 1;
  globalAlpha = 1;
  font = "10px sans-serif";
  /** @type {keyof typeof ANCHORS} */
  textAlign = "left";
  root;
  /** @type {Element} */
  #group;
  /** @type {{ group: Element, styles: object }[]} */
  #saved = [];
  #path = "";
  #ids = 0;
  /** It measures text, and spells every colour in the oldest way. */
  #canvas = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );

  /** @param {number} width @param {number} height @param {string} title @param {string} font */
  constructor(width, height, title, font) {
    const size = { width: short(width), height: short(height) };
    const viewBox = `0 0 ${size.width} ${size.height}`;
    this.root = create("svg", {
      viewBox,
      ...size,
      "font-family": font,
      "stroke-linejoin": "round",
    });
    this.#group = this.root;
    this.#add("title", {}).textContent = title;
  }

  /** @param {string} tag @param {Record<string, string | number>} attributes */
  #add(tag, attributes) {
    return this.#group.appendChild(create(tag, attributes));
  }

  /** @param {string | { id: string }} style */
  #paint(style) {
    if (typeof style !== "string") return `url(#${style.id})`;
    this.#canvas.fillStyle = style;
    return String(this.#canvas.fillStyle);
  }

  save() {
    const styles = Object.fromEntries(STYLES.map((name) => [name, this[name]]));
    this.#saved.push({ group: this.#group, styles });
  }

  restore() {
    const { group = this.root, styles } = this.#saved.pop() ?? {};
    this.#group = group;
    Object.assign(this, styles);
  }

  /** @param {number} x @param {number} y */
  translate(x, y) {
    this.#group = this.#add("g", { transform: `translate(${short(x)} ${short(y)})` });
  }

  /** @param {number} angle */
  rotate(angle) {
    this.#group = this.#add("g", { transform: `rotate(${short((angle * 180) / Math.PI)})` });
  }

  getTransform() {
    return new DOMMatrix();
  }

  beginPath() {
    this.#path = "";
  }

  /** @param {number} x @param {number} y */
  moveTo(x, y) {
    this.#path += `M${short(x)} ${short(y)}`;
  }

  /** @param {number} x @param {number} y */
  lineTo(x, y) {
    this.#path += `${this.#path ? "L" : "M"}${short(x)} ${short(y)}`;
  }

  closePath() {
    this.#path += "z";
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  rect(x, y, width, height) {
    const [right, bottom] = [short(x + width), short(y + height)];
    this.#path += `M${short(x)} ${short(y)}H${right}V${bottom}H${short(x)}z`;
  }

  /** Always a whole circle. @param {number} x @param {number} y @param {number} radius */
  arc(x, y, radius) {
    const half = (/** @type {number} */ by) =>
      `a${short(radius)} ${short(radius)} 0 0 0 ${2 * short(by)} 0`;
    this.#path += `M${short(x + radius)} ${short(y)}${half(-radius)}${half(radius)}`;
  }

  fill() {
    const opacity = this.globalAlpha < 1 && { "fill-opacity": this.globalAlpha };
    if (this.#path)
      this.#add("path", { d: this.#path, fill: this.#paint(this.fillStyle), ...opacity });
  }

  stroke() {
    if (!this.#path) return;
    const last = this.#group.lastElementChild;
    const isFilled = last?.getAttribute("d") === this.#path && !last.hasAttribute("stroke");
    const path = isFilled ? last : this.#add("path", { d: this.#path, fill: "none" });
    path.setAttribute("stroke", this.#paint(this.strokeStyle));
    path.setAttribute("stroke-width", String(short(this.lineWidth)));
  }

  clip() {
    const id = `clip-${++this.#ids}`;
    this.#add("clipPath", { id }).append(create("path", { d: this.#path }));
    this.#group = this.#add("g", { "clip-path": `url(#${id})` });
  }

  /** @param {[number, number, number, number]} box */
  fillRect(...box) {
    this.beginPath();
    this.rect(...box);
    this.fill();
  }

  /** @param {[number, number, number, number]} box */
  strokeRect(...box) {
    this.beginPath();
    this.rect(...box);
    this.stroke();
  }

  /** @param {string} text */
  measureText(text) {
    this.#canvas.font = this.font;
    return this.#canvas.measureText(text);
  }

  /** The figures centre all their text on `y`. @param {string} text @param {number} x @param {number} y */
  fillText(text, x, y, widest = Infinity) {
    if (!text) return;
    const [, weight, pixels] = /^(?:(\d+) )?([\d.]+)px/.exec(this.font) ?? [];
    const size = Number(pixels) * Math.min(widest / this.measureText(text).width, 1);
    this.#add("text", {
      x: short(x),
      y: short(y + 0.35 * size),
      fill: this.#paint(this.fillStyle),
      "font-size": short(size),
      "text-anchor": ANCHORS[this.textAlign],
      ...(weight && { "font-weight": "bold" }),
    }).textContent = text;
  }

  /** Always from the left of what it fills to the right. */
  createLinearGradient() {
    const id = `ramp-${++this.#ids}`;
    const gradient = this.#add("linearGradient", { id });
    /** @param {number} offset @param {string} color */
    const addColorStop = (offset, color) =>
      gradient.append(create("stop", { offset, "stop-color": this.#paint(color) }));
    return { id, addColorStop };
  }

  /**
   * Draws each pixel as a square, with one path for each colour.
   * @param {HTMLCanvasElement} canvas @param {number[]} boxes which pixels, and where they go
   */
  drawImage(canvas, ...[left, top, across, down, x, y, width, height]) {
    const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
      left,
      top,
      across,
      down,
    );
    const pixels = new Uint32Array(data.buffer);
    /** @type {Record<string, string>} */
    const paths = {};
    for (let start = 0, end = 1; start < pixels.length; start = end++) {
      while (end % across !== 0 && pixels[end] === pixels[start]) end++;
      const [red, green, blue, alpha] = data.subarray(4 * start);
      const color = `rgb(${red} ${green} ${blue})`;
      const row = `M${start % across} ${Math.floor(start / across)}h${end - start}v1h${start - end}z`;
      if (alpha > 0) paths[color] = (paths[color] ?? "") + row;
    }
    const transform = `translate(${short(x)} ${short(y)}) scale(${width / across} ${height / down})`;
    const cells = this.#add("g", { transform, "shape-rendering": "crispEdges" });
    for (const [color, d] of Object.entries(paths))
      cells.append(create("path", { d, fill: this.#paint(color) }));
  }
}
