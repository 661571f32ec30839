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

/** Whether the deck is in its scroll view, as on a phone. @param {Element} element */
export function isScrolled(element) {
  return element.closest(".reveal-scroll") !== null;
}

/**
 * A slide that fades in waits in the same place as the present one, so geometry cannot tell.
 * @param {Element} element
 */
export function isOffStage(element) {
  const waiting = ":is(section.past, section.future, .fragment:not(.visible))";
  return element.closest(`.reveal .slides ${waiting}`) !== null && !isScrolled(element);
}

/**
 * Calls a method of the deck, a moment later. Every deck of a page would hear, so there must be just one.
 * @param {"next" | "prev" | "navigateFragment"} method
 */
export function askDeck(method) {
  if (document.querySelectorAll(".reveal .slides").length === 1)
    postMessage(JSON.stringify({ method, args: [] }), "*");
}

/** Whether the focus got where it is by a click, and not by Tab. */
let isFocusByPointer = false;

/** @param {Event} event */
function noteFocus(event) {
  if (event.type === "pointerdown") isFocusByPointer = true;
  else if (/** @type {KeyboardEvent} */ (event).key === "Tab") isFocusByPointer = false;
}

/** Call before `isForDeck` is needed. */
export function watchFocus() {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteFocus, true);
}

/**
 * Whether a key is the deck's even though a control has the focus. Many clickers send arrow keys, and a
 * speaker who clicked a control has finished with it. A box keeps them until its caret can go no further.
 * @param {KeyboardEvent} event
 */
export function isForDeck(event) {
  if (!event.key.startsWith("Arrow") || !isFocusByPointer) return false;
  const target = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
  if (typeof target.selectionStart !== "number") return true;
  if (event.repeat || event.shiftKey || target.selectionStart !== target.selectionEnd) return false;
  const end = { ArrowLeft: 0, ArrowRight: target.value.length }[event.key];
  return target.selectionStart === end;
}
