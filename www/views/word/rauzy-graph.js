// The Rauzy graph: a vertex for each factor, and an arrow for each way to slide it a letter along.

import { html, nothing, svg } from "lit";
import { range } from "../../ui/format.js";
import { letterClass } from "../../ui/pieces.js";

const MOST_VERTICES = 100;

/**
 * Places vertices so that their distances match those along the arrows, by stress majorization.
 * @param {number} count @param {number[][]} arrows
 */
function layOut(count, arrows) {
  const all = range(0, count);
  const far = all.map((from) => all.map((to) => (from === to ? 0 : count)));
  for (const [from, to] of arrows) if (from !== to) far[from][to] = far[to][from] = 1;
  for (const via of all)
    for (const row of far)
      for (const to of all) row[to] = Math.min(row[to], row[via] + far[via][to]);
  // Starting from two vertices far apart lays the graph on its side, and seldom twists a loop.
  const farthest = (/** @type {number[]} */ row) => row.indexOf(Math.max(...row));
  const west = far[farthest(far[0])];
  const east = far[farthest(west)];
  const north = far[farthest(all.map((at) => Math.min(west[at], east[at])))];
  const points = all.map((at) => [(west[at] - east[at]) / 2, north[at] + Math.sin(at) / 9]);
  for (let round = 0; round < 120; round++) {
    for (const at of count > 1 ? all : []) {
      let [x, y, total] = [0, 0, 0];
      points.forEach(([u, v], other) => {
        if (other === at) return;
        const [dx, dy, wanted] = [points[at][0] - u, points[at][1] - v, far[at][other]];
        const [stretch, weight] = [wanted / (Math.hypot(dx, dy) || 1), wanted ** -2];
        x += weight * (u + dx * stretch);
        y += weight * (v + dy * stretch);
        total += weight;
      });
      points[at] = [x / total, y / total];
    }
  }
  const fit = (/** @type {number} */ axis, /** @type {number} */ room) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => ((value - (low + high) / 2) * room) / Math.max(high - low, 1));
  };
  const [xs, ys] = [fit(0, 300), fit(1, 170)];
  return all.map((at) => [xs[at], ys[at]]);
}

/** @param {import("../../engine/operations.js").Factors} found @param {string} alphabet */
export function renderRauzyGraph({ list }, alphabet) {
  if (list.length > MOST_VERTICES)
    return html`<p class="card note">The Rauzy graph is drawn for up to ${MOST_VERTICES} factors. Choose a shorter length.</p>`;
  const names = list.map(({ factor }) => factor);
  const arrows = list.flatMap(({ factor, followers }, from) =>
    [...followers].map((letter) => [from, names.indexOf(factor.slice(1) + letter)]),
  );
  const points = layOut(list.length, arrows);
  const isNamed = list.length <= 12 && names[0].length <= 5;
  const radius = isNamed
    ? 9 + 2.6 * names[0].length
    : list.length > 30
      ? 2.5
      : list.length > 16
        ? 7
        : 11;
  const drawn = arrows.map(([from, to]) => {
    const [[x, y], [u, v]] = [points[from], points[to]];
    const isLoop = from === to;
    const turn = (isLoop ? Math.atan2(y, x) : Math.atan2(v - y, u - x)) * (180 / Math.PI);
    const end = Math.hypot(u - x, v - y) - radius - 1;
    const bend = arrows.some(([start, stop]) => start === to && stop === from) ? radius / 2 : 0;
    const path = isLoop
      ? `M${radius - 2} -6c34 -18 34 30 2 12m7 -3l-7 3 4 6`
      : `M0 ${bend}H${end}m-6 -4l6 4-6 4`;
    return svg`<path class="arrow" transform="translate(${x} ${y}) rotate(${turn})" d=${path} />`;
  });
  return html`<figure>
    <svg viewBox="-200 -130 400 260" role="img" aria-label="The Rauzy graph has ${list.length} vertices and ${arrows.length} arrows. The list below gives them.">
      ${drawn}
      ${list.map(
        (
          { factor, followers },
          at,
        ) => svg`<g class=${letterClass(factor.slice(-1), alphabet)} transform="translate(${points[at].join(" ")})">
          <title>${factor}</title><circle class="key ${followers.length > 1 ? "lit" : ""}" r=${radius} />
          ${radius > 3 ? svg`<text class="name">${isNamed ? factor : factor.slice(-1)}</text>` : nothing}
        </g>`,
      )}
    </svg>
    <figcaption class="note"><b>Rauzy graph:</b> each dot is a factor, and an arrow leads to a factor that can start one letter later. Right-special factors are ringed${isNamed || radius < 3 ? "" : ", and each shows its last letter"}.</figcaption>
  </figure>`;
}
