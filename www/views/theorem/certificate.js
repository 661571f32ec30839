// Saves a proof by loops, and the verifier that checks it without Bricks.

import verifier from "bricks:verifier";
import { html } from "lit";
import { call } from "../../engine/pool.js";
import { download } from "../../ui/download.js";
import { renderError } from "../../ui/field.js";
import { Query } from "../../ui/query.js";

const [CERTIFICATE, VERIFIER] = ["certificate.json", "verify.py"];

export class Certificate {
  /** @type {string | undefined} */
  #family;
  #view;
  #saving;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#saving = new Query(view, async (options, /** @type {string} */ family) => {
      const text = await call("certificate", [family], options);
      if (!options.signal.aborted) download(new Blob([text]), CERTIFICATE);
    });
  }

  /** Another family cancels the work. @param {string | undefined} family */
  update(family) {
    if (family !== this.#family) this.#saving.clear();
    this.#family = family;
  }

  render() {
    const [family, saving] = [this.#family, this.#saving];
    const toggle = () => {
      const { isPending } = saving;
      saving.clear();
      if (family && !isPending) saving.ask(family);
      this.#view.requestUpdate();
    };
    return html`<section class="certificate stack options"><h2>Check the proof without Bricks</h2>
      <p>The certificate holds every step of the proof. The verifier is a short Python program that shares no code with Bricks.
        Save both in one folder, and run <code>python3 ${VERIFIER} ${CERTIFICATE}</code></p>
      <div class="row">
        <button type="button" ?disabled=${!family} @click=${toggle}>${saving.isPending ? "Writing it… Cancel" : "Save the certificate"}</button>
        <button type="button" @click=${() => download(new Blob([verifier]), VERIFIER)}>Save ${VERIFIER}</button>
      </div>
      ${renderError(saving.error)}
    </section>`;
  }
}
