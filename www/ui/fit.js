// Shrinks the figures of a reveal.js slide that would run off it. They are scaled and not laid out
// again, so that fitting never changes what it measures.

import { slideOf } from "./deck.js";

const SMALLEST = 0.2;
const HALVINGS = 7;

/** The height that a slide may fill, in its own pixels. @param {HTMLElement} slide */
function heightFor(slide) {
  const page = slide.closest(".pdf-page");
  if (page) return page.clientHeight * (1 - (2 * slide.offsetLeft) / page.clientWidth) + 1;
  const viewport = /** @type {HTMLElement | null} */ (slide.closest(".reveal-viewport"));
  return Number.parseFloat(viewport?.style.getPropertyValue("--slide-height") ?? "");
}

/** @param {HTMLElement} slide @param {number} room */
function shrink(slide, room) {
  const figures = [...slide.querySelectorAll("[aria-busy]")].flatMap(
    (view) => /** @type {HTMLElement | null} */ (view.shadowRoot?.querySelector(".view")) ?? [],
  );
  const heights = figures.map((figure) => figure.offsetHeight);
  const isCentred = getComputedStyle(slide).textAlign === "center";
  /** @param {number} scale */
  const heightAt = (scale) => {
    for (const [index, { style }] of figures.entries()) {
      style.scale = scale < 1 ? String(scale) : "";
      style.marginBottom = scale < 1 ? `${heights[index] * (scale - 1)}px` : "";
      style.transformOrigin = isCentred ? "top" : "top left";
    }
    return slide.scrollHeight;
  };
  // A slide may be made to scroll, as in Quarto.
  if (heightAt(1) <= room || /auto|scroll/.test(getComputedStyle(slide).overflowY)) return;
  // Where the slide's own text is too long, a smaller figure is no help.
  const goal = Math.max(room, heightAt(SMALLEST));
  if (heightAt(1) <= goal) return;
  let [fits, overflows] = [SMALLEST, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const scale = (fits + overflows) / 2;
    if (heightAt(scale) <= goal) fits = scale;
    else overflows = scale;
  }
  heightAt(fits);
}

/** @param {Element} view */
export function fitSlide(view) {
  const slide = /** @type {HTMLElement | null} */ (slideOf(view));
  const room = slide?.offsetWidth ? heightFor(slide) : undefined;
  if (!slide || !room) return;
  const page = /** @type {HTMLElement | null} */ (slide.closest(".pdf-page"));
  // Printing breaks pages on a figure's size before scaling, and would push it off. This page has no breaks.
  if (page) page.style.contain = "strict";
  shrink(slide, room);
  // The deck centred the slide at an earlier height.
  const spare = Math.max((page?.clientHeight ?? room) - slide.scrollHeight, 0);
  if (Number.parseFloat(slide.style.top) > (page ? spare / 2 : spare) + 1)
    slide.style.top = `${spare / 2}px`;
}
