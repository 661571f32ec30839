// The entry of the site's small script, which defines the MEX table alone.

import { MexView } from "../views/mex/mex-view.js";

if (!customElements.get("bricks-mex")) customElements.define("bricks-mex", MexView);
