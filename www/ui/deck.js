// What a view can learn about a reveal.js deck from the page alone. The deck's own object is out of
// reach where it was imported as a module.

/** The events after which another slide, or another part of one, may be on show. */
export const DECK_EVENTS = ["ready", "slidechanged", "fragmentshown", "fragmenthidden"];

/** @param {Element} element */
export function slideOf(element) {
  return element.closest(".reveal .slides section");
}

/** Whether the deck is laid out for PDF export, with every slide on show. @param {Element} element */
export function isBeingExported(element) {
  const isAskedFor = /print-pdf|view=print/i.test(location.search);
  return slideOf(element) !== null && (isAskedFor || element.closest(".reveal-print") !== null);
}

/**
 * A slide that fades in waits in the same place as the present one, so geometry cannot tell.
 * @param {Element} element
 */
export function isOffStage(element) {
  const waiting = ":is(section.past, section.future, .fragment:not(.visible))";
  return (
    element.closest(`.reveal .slides ${waiting}`) !== null && !element.closest(".reveal-scroll")
  );
}

/**
 * An export centres each slide once, before its views have their height, and they would be cut off.
 * @param {Element} element
 */
export function keepOnPage(element) {
  const slide = /** @type {HTMLElement | null} */ (slideOf(element));
  const page = slide?.closest(".pdf-page");
  if (!slide || !page) return;
  const centred = Math.max((page.clientHeight - slide.scrollHeight) / 2, 0);
  if (Number.parseFloat(slide.style.top) > centred) slide.style.top = `${centred}px`;
}
