// The box that holds the rule on show, for editing. Wythoff's game has one too, which the engine writes out.

import { html, nothing } from "lit";
import { BricksError } from "../../engine/error.js";
import { call } from "../../engine/pool.js";
import { Field } from "../../ui/field.js";
import { Query } from "../../ui/query.js";

/** @import { RuleDescription } from "../../engine/operations.js" */
/** @import { Changes, View } from "../../ui/view.js" */

/** @typedef {RuleDescription & { own: string | undefined, k: number }} Game `own` is the rule, unless it is the built-in game with this k. */

export class Rule {
  /** The attribute that was last read, and the rule that it stands for. */
  #read = { text: "", rule: "" };
  #k = 1;
  #view;
  #builtIn;
  #named;
  /** @type {Field<RuleDescription>} */
  #field;

  /** @param {View} view @param {Changes} restart ends the match */
  constructor(view, restart) {
    this.#view = view;
    this.#builtIn = new Query(view, ({ signal }, /** @type {number} */ k) =>
      call("describeRule", [undefined, k], { signal }),
    );
    this.#named = new Query(view, ({ signal }) => call("namedRules", [], { signal }));
    this.#field = new Field(view, {
      key: "rule",
      fallback: "",
      display: (text) =>
        (text === this.#read.text && this.#read.rule) || text || (this.#builtIn.value?.rule ?? ""),
      read: async (text, signal, isTyped) => {
        const game = await call("describeRule", [text, 1], { signal });
        if (game.is_misere && !isTyped)
          throw new BricksError(
            "invalid",
            "Leave “misere” out of the rule, and tick “Last move loses”.",
          );
        if (!isTyped && text !== game.rule) this.#read = { text, rule: game.rule };
        return game;
      },
      commit: ({ rule, letters, is_misere: isMisere }) => {
        const before = this.#field.value;
        view.change({
          rule: rule === this.#builtIn.value?.rule ? null : rule,
          ...(isMisere && { misere: "on" }),
          ...(rule !== before?.rule && restart),
          ...(letters.length !== before?.letters.length && {
            queen: null,
            cell: null,
            count: null,
          }),
        });
      },
    });
  }

  get isOwn() {
    return Boolean(this.#view.getAttribute("rule"));
  }

  /** The heading and the rule of each well-known game. */
  get named() {
    return this.#named.value ?? [];
  }

  /** The game that was last read. @returns {Game | undefined} */
  get game() {
    const read = this.isOwn ? this.#field.value : this.#builtIn.value;
    return read && { ...read, own: this.isOwn ? read.rule : undefined, k: this.#k };
  }

  get isPending() {
    return this.#builtIn.isPending || this.#field.isPending;
  }

  /** Whether the user is in the middle of a change. */
  get isUnfinished() {
    return this.#field.isUnfinished;
  }

  /** @param {number} k */
  update(k) {
    this.#k = k;
    this.#named.ask();
    this.#builtIn.ask(k);
    if (!this.#builtIn.fresh) return;
    // Once it is finished, a name gives way to the rule that it stands for.
    if (!this.#field.isUnfinished && !this.#field.isPending) this.#field.dropDraft();
    this.#field.update();
  }

  /** Forgets a text that was refused. */
  reset() {
    this.#field.dropDraft();
  }

  /** @param {boolean} showsBox */
  render(showsBox) {
    if (!showsBox) return this.#field.renderError();
    const help = html`<details><summary>How to write a rule</summary>
      <p>A position stands before the arrow. The positions that one move can reach stand after it, with “;” between them, and no number may go below 0.
      A new letter such as k takes the values 1, 2, 3, … Add <code>where k &lt;= 3</code> to limit a move. Add <code>; (x-1,y-2)</code> for a new move, here one of a knight.</p>
    </details>`;
    return html`<div class="prompt own-rule">
      <div class="row">
        <label for="rule">Its rule <span class="note">Change it, or write your own.</span></label>
        ${this.#view.isOnSlide ? nothing : help}
      </div>
      ${this.#field.renderArea()}${this.#field.renderError()}
    </div>`;
  }
}
