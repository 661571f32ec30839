// Binds a control to what its view knows, which may lag behind what the user has just chosen.

import { noChange } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";

class Shown extends Directive {
  /** @type {unknown} */
  #last;

  /** @param {unknown} value */
  render(value) {
    return live(value);
  }

  /** @param {import("lit").Part} part @param {[unknown]} values */
  update(part, [value]) {
    const view = /** @type {import("./view.js").View | undefined} */ (part.options?.host);
    if (view?.isBusy && value === this.#last) return noChange;
    this.#last = value;
    return this.render(value);
  }
}

/** As Lit's `live`, but a choice is not put back while the view is still working out what it means. */
export const shown = directive(Shown);
