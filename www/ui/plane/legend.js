// What the colours of a figure mean.

import { html, nothing } from "lit";

/**
 * @typedef {object} Legend
 * @property {string} title
 * @property {{ colors: string[], ticks: string[] }} [ramp] a scale, with both at equal steps
 * @property {[name: string, color: string][]} swatches
 */

/** It needs `planeStyles`. @param {Legend | undefined} legend none keeps its place free */
export function renderLegend(legend) {
  if (!legend) return html`<div class="legend"></div>`;
  const { title, ramp, swatches } = legend;
  return html`<div class="legend" role="group" aria-label="Legend">
    <b class="note">${title}</b>
    ${
      ramp
        ? html`<div class="scale">
      <div class="ramp" .style=${`background: linear-gradient(90deg, ${ramp.colors.join(", ")})`}></div>
      <div class="ticks">${ramp.ticks.map((tick) => html`<span>${tick}</span>`)}</div>
    </div>`
        : nothing
    }
    ${swatches.map(([name, color]) => html`<span class="swatch"><i .style=${`background: ${color}`}></i>${name}</span>`)}
  </div>`;
}
