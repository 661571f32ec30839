// Opens a dialog where it can be seen. A browser centres it in its frame, and a frame may be far
// taller than the screen.

const MARGIN = 8;

/** @param {HTMLDialogElement} dialog */
export function showInSight(dialog) {
  if (parent === window) return dialog.showModal();
  // Only an observer can tell what part of a frame is on the screen of another site.
  const frame = document.createElement("div");
  frame.style.cssText = "position: fixed; inset: 0; pointer-events: none";
  const observer = new IntersectionObserver(([{ intersectionRect: seen }]) => {
    observer.disconnect();
    frame.remove();
    if (seen.height > 0) {
      dialog.style.marginTop = `${seen.top + MARGIN}px`;
      dialog.style.maxHeight = `${seen.height - 2 * MARGIN}px`;
    }
    if (dialog.isConnected) dialog.showModal();
  });
  observer.observe(document.body.appendChild(frame));
}
