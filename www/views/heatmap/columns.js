// Which columns of a list are read as moves: tick boxes that say so, and settle it when in doubt.

import { html, nothing } from "lit";
import { checkBox } from "../../ui/controls.js";

/** @import { List } from "../../engine/operations.js" */
/** @import { View } from "../../ui/view.js" */

const MOST_BOXES = 60;
const LONGEST_LABEL = 24;

/** The columns that the `columns` attribute asks for, by name or by number. @param {View} view */
export function chosenColumns(view) {
  return (view.getAttribute("columns") ?? "").split(",").filter((column) => column.trim());
}

/** @param {string} name @param {number} place */
function labelOf(name, place) {
  if (name.length > LONGEST_LABEL) return `${name.slice(0, LONGEST_LABEL)}…`;
  return name || `Column ${place + 1}`;
}

/** @param {View} view @param {List} list @param {boolean} isStale whether the list is being read again */
export function renderColumns(view, { columns, reading, doubt }, isStale) {
  if (columns.length < 2 && !doubt) return nothing;
  // A tick counts at once, or the next one would undo it.
  const asked = chosenColumns(view).map(Number);
  const ticked =
    isStale && asked.length > 0 && asked.every(Number.isInteger)
      ? asked
      : columns.flatMap(([, isRead], place) => (isRead ? [place + 1] : []));
  /** With none ticked there would be no set, so the last tick stays. @param {number[]} numbers */
  const choose = (numbers) =>
    numbers.length > 0 ? view.change({ columns: numbers.join(",") }) : view.requestUpdate();
  /** @param {number} number */
  const toggle = (number) =>
    choose(
      ticked.includes(number)
        ? ticked.filter((other) => other !== number)
        : [...ticked, number].sort((a, b) => a - b),
    );
  const boxes = html`<div class="row columns" role="group" aria-label="Columns read as moves">
    <span class="note">${doubt ? "Moves are in" : "Read as moves"}</span>
    ${columns
      .slice(0, MOST_BOXES)
      .map(([name], place) =>
        checkBox(labelOf(name, place), ticked.includes(place + 1), () => toggle(place + 1)),
      )}
  </div>`;
  if (doubt) {
    return html`<p class="alert" role="alert">${doubt} Nothing is solved until you choose the columns.</p>
      ${boxes}
      <div class="row"><button type="button" ?disabled=${ticked.length === 0} @click=${() => choose(ticked)}>Solve the ticked columns</button></div>`;
  }
  if (chosenColumns(view).length === 0 && columns.every(([name]) => !name)) {
    return html`<details><summary class="note">${reading}</summary>${boxes}</details>`;
  }
  if (ticked.length === columns.length) return boxes;
  const carries = view.flag("carry");
  return html`${boxes}
    ${checkBox("Keep the other columns, here and in the CSV", carries, () => view.change({ carry: carries ? null : "on" }))}`;
}
