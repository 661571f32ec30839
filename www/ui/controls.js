// Buttons and menus that look and act the same in every view.

import { html } from "lit";
import { isForDeck } from "./deck.js";
import { textIn } from "./field.js";
import { shown } from "./shown.js";
import { outermost } from "./sight.js";

const ICONS = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 4.5 8 12l7.5 7.5 1.6-1.6L11.2 12l5.9-5.9z",
  play: "M8 4.5v15L20 12z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  forward: "M8.5 4.5 16 12l-7.5 7.5-1.6-1.6 5.9-5.9-5.9-5.9z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
  plus: "M11 5h2v6h6v2h-6v6h-2v-6H5v-2h6z",
  minus: "M5 11h14v2H5z",
  whole: "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
  close:
    "m6.4 5 5.6 5.6L17.6 5 19 6.4 13.4 12l5.6 5.6-1.4 1.4-5.6-5.6L6.4 19 5 17.6l5.6-5.6L5 6.4z",
};

/**
 * A button that is off keeps the focus, so the keys still work at either end of a sequence.
 * @param {keyof typeof ICONS} icon @param {string} label @param {() => void} action
 * @param {{ isOff?: boolean, key?: string }} [options]
 */
export function iconButton(icon, label, action, { isOff = false, key } = {}) {
  return html`<button
    type="button"
    class="icon ${icon}"
    aria-label=${label}
    title=${key ? `${label} (${key})` : label}
    aria-disabled=${isOff ? "true" : "false"}
    @click=${() => isOff || action()}
  ><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg></button>`;
}

/**
 * @param {string} label @param {[string, string][]} options each value with its name
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function menu(label, options, chosen, choose) {
  return html`<label class="control"><span>${label}</span>
    <select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(textIn(event))}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${shown(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

/** @param {string} label @param {boolean} isOn @param {() => void} toggle */
export function checkBox(label, isOn, toggle) {
  return html`<label class="tick"><input type="checkbox" .checked=${shown(isOn)} @change=${toggle} />${label}</label>`;
}

/** @param {boolean} isOn @param {() => void} toggle */
export function misereSwitch(isOn, toggle) {
  return checkBox("Last move loses (misère)", isOn, toggle);
}

/**
 * The limits are set before the value, which would otherwise be cut to fit the old ones.
 * @param {string} label @param {number} value @param {number} least @param {number} most
 * @param {(value: number) => void} set
 */
export function slider(label, value, least, most, set) {
  return html`<input type="range" aria-label=${label} min=${least} max=${most} .value=${shown(String(value))}
    @input=${(/** @type {Event} */ event) => set(Number(textIn(event)))} />`;
}

const CLICKER_KEYS = ["PageDown", "PageUp"];
const STEP_KEYS = ["ArrowLeft", "ArrowRight", " "];

/** Whether a key means something to the control that has the focus. @param {Element} control @param {string} key */
function isOwnKey(control, key) {
  if (control.matches("[type=checkbox]")) return key === " ";
  if (control.matches("[type=range]")) return /^(Arrow|Home$|End$)/.test(key);
  if (control.matches("input, .notation")) return !CLICKER_KEYS.includes(key);
  if (control.matches("button, summary, a")) return key === " " || key === "Enter";
  return control.matches("textarea, select");
}

/**
 * Runs the action for a key, and keeps that key from the host page. Typing stays with its box. On a
 * slide, the keys that step go to the deck wherever the focus is, or the talk would be stuck.
 * @param {KeyboardEvent} event @param {Record<string, () => void>} actions
 */
export function handleKey(event, actions) {
  const { key } = event;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const listener = /** @type {Element | ShadowRoot} */ (event.currentTarget);
  const view = /** @type {import("./view.js").View} */ (
    outermost(/** @type {ShadowRoot} */ (listener.getRootNode()).host)
  );
  if (view.isOnSlide && (CLICKER_KEYS.includes(key) || isForDeck(event))) return;
  if (isOwnKey(target, key)) return event.stopPropagation();
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(actions, key)) return;
  if (STEP_KEYS.includes(key) && view.isSteppedByDeck && listener.parentNode === view.shadowRoot)
    return;
  event.preventDefault();
  event.stopPropagation();
  actions[key]();
}
