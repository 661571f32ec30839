// Which changes are one edit, and so one entry of the history: a drag, or the typing of one text.

const EDITED = "input:is([type=text], [type=range]), textarea, canvas, .view";

export class Edits {
  /** @type {Element | undefined} What the user is typing in or dragging. */
  #target;
  #isDeleting = false;

  constructor() {
    const options = { capture: true };
    for (const type of ["pointerdown", "drop"]) addEventListener(type, () => this.end(), options);
    addEventListener("keydown", (event) => this.#onKey(event), options);
    addEventListener("beforeinput", (event) => this.#beforeInput(event), options);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Enter" && !(event.composedPath()[0] instanceof HTMLTextAreaElement))
      this.end();
  }

  /** Text that the user starts to delete, or types over, keeps its entry. @param {InputEvent} event */
  #beforeInput(event) {
    const box = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
    const isDeleting = event.inputType.startsWith("delete");
    if (box.selectionStart !== box.selectionEnd || (isDeleting && !this.#isDeleting)) this.end();
    this.#isDeleting = isDeleting;
  }

  end() {
    this.#target = undefined;
  }

  /** Whether a change goes on with the last one. @param {Element | null | undefined} focused */
  continues(focused) {
    const last = this.#target;
    this.#target = focused?.matches(EDITED) ? focused : undefined;
    return last !== undefined && last === this.#target;
  }
}
