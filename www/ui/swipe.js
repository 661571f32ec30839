// Keeps a finger's drag inside a figure from a slide deck, which would take it for a swipe. A deck
// looks for `data-prevent-swipe`, and cannot see it in a shadow root.

const DRAGGED = "[data-prevent-swipe], canvas, input, select, textarea";
const EVENTS = ["pointerdown", "pointermove", "pointerup", "touchstart", "touchmove", "touchend"];

/** @param {EventTarget} target */
function takesDrags(target) {
  if (!(target instanceof Element)) return false;
  const isScroller = /auto|scroll/.test(getComputedStyle(target).overflowX);
  const overflows =
    target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight + 1;
  return target.matches(DRAGGED) || (isScroller && overflows);
}

/** @param {HTMLElement | DocumentFragment} root */
export function guardSwipes(root) {
  let isDrag = false;
  /** @param {Event} event */
  const guard = (event) => {
    if (event instanceof PointerEvent && event.pointerType !== "touch") return;
    if (event.type === "pointerdown") {
      const path = event.composedPath();
      isDrag = path.slice(0, path.indexOf(root)).some(takesDrags);
    }
    if (isDrag) event.stopPropagation();
  };
  for (const type of EVENTS) root.addEventListener(type, guard, { passive: true });
}
