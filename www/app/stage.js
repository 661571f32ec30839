// What the site and the embed page both do with the one view that a link names.

/** @import { View } from "../ui/view.js" */

export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/** Shows a message above the view. @param {string} message none hides it */
export function notify(message) {
  Object.assign(byId("notice"), { textContent: message, hidden: !message });
}

/** @param {string} name */
export function noSuchView(name) {
  return `This link asks for a view called “${name.slice(0, 40)}”, and there is none.`;
}

/** @param {string[]} keys those with a broken escape */
export function damageIn(keys) {
  if (keys.length === 0) return "";
  return `This link is damaged, perhaps cut short: its ${keys.join(" and ")} has a broken % code.`;
}

/**
 * With nothing in focus, or only the link that led here, some keys are the view's.
 * @param {KeyboardEvent} event @param {string[]} keys @param {View | undefined} view
 */
export function offerKey(event, keys, view) {
  const isFree = event.target === document.body || event.target instanceof HTMLAnchorElement;
  if (!isFree || !keys.includes(event.key)) return;
  const { key, altKey, ctrlKey, metaKey } = event;
  const copy = new KeyboardEvent("keydown", {
    key,
    altKey,
    ctrlKey,
    metaKey,
    bubbles: true,
    cancelable: true,
  });
  if (view?.shadowRoot?.querySelector(".view")?.dispatchEvent(copy) === false)
    event.preventDefault();
}
