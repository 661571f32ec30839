// Drawing an exercise again, or replacing it by the teacher's own. Either is written into `own`.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { checkBox } from "../../ui/controls.js";
import { renderError, textIn } from "../../ui/field.js";

/** @import { Exercise, SheetPlan } from "../../engine/operations.js" */

export class Editing {
  isPending = false;
  /** @type {{ place: string, text?: string, isInAll?: boolean, error?: Error } | undefined} A box is open while it has a text. */
  #draft;
  /** Each edit starts from what the last one left. */
  #queue = Promise.resolve();
  #view;
  #plan;

  /** @param {import("../../ui/view.js").View} view @param {() => SheetPlan} plan */
  constructor(view, plan) {
    this.#view = view;
    this.#plan = plan;
    view.work.add(this);
  }

  /** @param {string} place @param {(plan: SheetPlan) => Promise<string>} edit gives the new `own` */
  #apply(place, edit) {
    this.isPending = true;
    this.#view.requestUpdate();
    const applied = this.#queue.then(async () => {
      try {
        this.#view.change({ own: (await edit(this.#plan())) || null });
        this.#draft = undefined;
      } catch (error) {
        const kept = this.#draft?.place === place && this.#draft;
        this.#draft = { ...kept, place, error: /** @type {Error} */ (error) };
      }
      this.isPending = this.#queue !== applied;
      this.#view.requestUpdate();
    });
    this.#queue = applied;
  }

  /** @param {number} version @param {Exercise} exercise */
  render(version, { kind, title, text, is_own: isOwn, is_in_all: isInAll }) {
    const place = `${version}.${kind}`;
    const draft = this.#draft?.place === place ? this.#draft : undefined;
    const isOpen = draft?.text !== undefined;
    const toggle = async () => {
      this.#draft = isOpen ? undefined : { place, text, isInAll };
      this.#view.requestUpdate();
      await this.#view.updateComplete;
      /** @type {HTMLInputElement | null} */ (
        this.#view.renderRoot.querySelector("#own")
      )?.select();
    };
    /** @param {string} label @param {"sheetRedrawn" | "sheetRestored"} operation */
    const button = (label, operation) =>
      html`<button type="button" class="link" aria-label="${label}: ${title}"
        @click=${() => this.#apply(place, (plan) => call(operation, [plan, version, kind]))}>${label}</button>`;
    return html`<span class="edits options">
        ${isOwn ? button("Restore", "sheetRestored") : nothing}${button("Draw again", "sheetRedrawn")}
        <button type="button" class="link" aria-label="Write your own: ${title}" aria-expanded=${isOpen ? "true" : "false"} @click=${toggle}>Write your own</button>
      </span>
      ${draft ? html`<div class="editor options">${isOpen ? this.#renderForm(draft, version, kind) : nothing}${renderError(draft.error, draft.text)}</div>` : nothing}`;
  }

  /** @param {{ place: string, text?: string, isInAll?: boolean, error?: Error }} draft @param {number} version @param {string} kind */
  #renderForm(draft, version, kind) {
    // A form would not be submitted in a sandboxed frame.
    const use = () =>
      this.#apply(draft.place, (plan) =>
        call("sheetReplaced", [plan, draft.isInAll ? undefined : version, kind, draft.text ?? ""]),
      );
    /** @param {Partial<typeof draft>} changes */
    const set = (changes) => {
      Object.assign(draft, changes, { error: undefined });
      this.#view.requestUpdate();
    };
    return html`<div class="row">
      <input id="own" class="notation" type="text" aria-label="Your own exercise" autocomplete="off" autocapitalize="off" spellcheck="false"
        .value=${draft.text ?? ""} @input=${(/** @type {Event} */ event) => set({ text: textIn(event) })}
        @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && use()} />
      ${checkBox("in every version", Boolean(draft.isInAll), () => set({ isInAll: !draft.isInAll }))}
      <button type="button" @click=${use}>Use it</button>
    </div>`;
  }
}
