// The entry of the site's first script: the MEX table, over a wasm module that knows only finite sets.

import { defineViews } from "./ui/define.js";
import { MexView } from "./views/mex/mex-view.js";

defineViews({ "bricks-mex": MexView });
