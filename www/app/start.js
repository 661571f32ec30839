// “Start here”: an essay for someone who has never heard of a nimber.

import essay from "./start.html";

/** Its figures exist only while it is on show. @param {HTMLElement} place */
export function fillStart(place) {
  place.innerHTML = essay;
  place
    .querySelector("bricks-heatmap")
    ?.addEventListener("wheel", letScroll, { capture: true, passive: true });
}

/** Someone who scrolls past a map does not mean to zoom it. @param {Event} event */
export const letScroll = (event) => event.stopPropagation();
