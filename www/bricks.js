// The entry of the classic script: it defines every element, and offers the API as `Bricks`.

import { HeatmapView } from "./views/heatmap/heatmap-view.js";
import { MexView } from "./views/mex/mex-view.js";

export { BricksError, load } from "./engine/api.js";

for (const [tag, view] of Object.entries({
  "bricks-mex": MexView,
  "bricks-heatmap": HeatmapView,
})) {
  // A page may include the script more than once.
  if (!customElements.get(tag)) customElements.define(tag, view);
}
