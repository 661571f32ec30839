// Canvases that stay sharp, and pointers that stay true, on dense screens and scaled slides.

/** iOS draws nothing on a canvas with a longer side. */
const LONGEST_SIDE = 4096;

/**
 * Sizes and clears a canvas, and returns a context that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 * @param {number} [density] pixels for each CSS pixel; by default, those of the screen
 */
export function prepare(canvas, width, height, density) {
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const wanted = density ?? devicePixelRatio * (canvas.getBoundingClientRect().width / width || 1);
  const scale = Math.min(wanted, LONGEST_SIDE / Math.max(width, height));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pixels = { width: Math.round(width * scale), height: Math.round(height * scale) };
  // Setting the size makes a new bitmap, which is too costly for every move of the pointer.
  if (canvas.width !== pixels.width || canvas.height !== pixels.height)
    Object.assign(canvas, pixels);
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

/**
 * Where an event happened in the element that listens for it, in that element's own CSS pixels.
 * @param {MouseEvent} event
 */
export function pointOf(event) {
  const element = /** @type {HTMLElement} */ (event.currentTarget);
  const box = element.getBoundingClientRect();
  const scale = element.offsetWidth / box.width;
  return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
}

/** Tells whether any of the things that a drawing depends on has changed since it was last drawn. */
export class Inputs {
  /** @type {unknown[]} */
  #last = [];

  /** @param {unknown[]} inputs */
  changed(...inputs) {
    const isSame = inputs.every((input, index) => input === this.#last[index]);
    this.#last = inputs;
    return !isSame;
  }
}
