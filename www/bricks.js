// The entry of the classic script: it defines every element, and offers the API as `Bricks`.

import { defineViews } from "./ui/define.js";
import { HeatmapView } from "./views/heatmap/heatmap-view.js";
import { LabView } from "./views/lab/lab-view.js";
import { MexView } from "./views/mex/mex-view.js";
import { OctalView } from "./views/octal/octal-view.js";
import { PlayView } from "./views/play/play-view.js";
import { TheoremView } from "./views/theorem/theorem-view.js";
import { WordView } from "./views/word/word-view.js";
import { WorksheetView } from "./views/worksheet/worksheet-view.js";
import { WythoffView } from "./views/wythoff/wythoff-view.js";

export { BricksError, load } from "./engine/api.js";

defineViews({
  "bricks-mex": MexView,
  "bricks-heatmap": HeatmapView,
  "bricks-play": PlayView,
  "bricks-octal": OctalView,
  "bricks-lab": LabView,
  "bricks-theorem": TheoremView,
  "bricks-wythoff": WythoffView,
  "bricks-word": WordView,
  "bricks-worksheet": WorksheetView,
});
