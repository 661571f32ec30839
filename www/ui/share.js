// The Share button and its dialog: the link, the two snippets with a preview, and a view's exports.

import { html, nothing, render } from "lit";
import { checkBox, iconButton, menu } from "./controls.js";
import { showInSight } from "./dialog.js";
import { download } from "./download.js";
import { renderError, textIn } from "./field.js";
import { namedSite, scriptFolder, setTypedSite, typedFolder, typedSite } from "./site.js";
import { writeSnippets } from "./snippets.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Export
 * @property {string} name of the format
 * @property {() => Promise<string>} text
 * @property {string} [file] the name to save it under; without one, it is copied
 */

/** @type {[key: string, label: string, options: [value: string, name: string][]][]} */
const MENUS = [
  [
    "theme",
    "Theme",
    [
      ["", "same as the page"],
      ["light", "light"],
      ["dark", "dark"],
      ["system", "same as the device"],
    ],
  ],
  [
    "size",
    "Size",
    [
      ["", "normal"],
      ["projector", "projector"],
    ],
  ],
  [
    "controls",
    "Controls",
    [
      ["", "all"],
      ["steps", "steps only"],
      ["none", "none"],
    ],
  ],
];

/** Where the name of a part in `show` would mean nothing to a reader. @type {Record<string, string>} */
const PART_NAMES = {
  strip: "row of nimbers",
  carpet: "long sequence",
  losing: "mark the losing heaps",
  member: "one set",
  readout: "details of a set",
  two: "two digits",
  three: "three digits",
  ways: "three ways",
};

/** Widths of the host's column, in pixels. The iframe's height is measured at one of them. */
const COLUMNS = ["360", "560", "736", "960", "1200"];
/** What an iframe has and the preview lacks: the row of Share, and room for a longer sentence. */
const SPARE_HEIGHT = 100;

/** What may keep a link from working for its reader. @param {string | undefined} site @param {boolean} isGuessed */
function caveatFor(site, isGuessed) {
  const remedy = "For other people, give the address of a public copy.";
  if (!site)
    return `These work only if the files of Bricks are in the same folder as your page. ${remedy}`;
  if (/^file:|^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(site))
    return `That address works only on this computer. ${remedy}`;
  return isGuessed
    ? "The link and the iframe need the whole site there, and not bricks.js alone."
    : "";
}

export class Share {
  /** Holds the button and the dialog, after whatever the view draws. */
  root = Object.assign(document.createElement("div"), { className: "sharing" });
  /** @type {{ state: Record<string, string>, exports: Export[] } | undefined} The view when the dialog opened. */
  #shared;
  /** @type {Record<string, string>} */
  #settings = {};
  /** @type {HTMLElement | undefined} */
  #preview;
  /** @type {{ name: string, text: string } | undefined} */
  #exported;
  /** @type {Error | undefined} */
  #error;
  #column = "736";
  #news = "";
  #isEarly = false;
  #view;
  /** The iframe is to be as tall as the preview. */
  #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.render()));

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    // Escape, and every letter, means something to a slide deck.
    this.root.addEventListener("keydown", (event) => this.#shared && event.stopPropagation());
  }

  get #kind() {
    return /** @type {typeof View} */ (this.#view.constructor);
  }

  /** The site's folder, if it is known. */
  get site() {
    const typed = typedSite();
    return typed === undefined ? (namedSite() ?? scriptFolder()) : typedFolder(typed);
  }

  open() {
    const view = this.#view;
    this.#take();
    this.#settings = {};
    const carried = ["theme", "size", "controls", "show"];
    const given = Object.fromEntries(carried.map((key) => [key, view.getAttribute(key) ?? ""]));
    this.#set({ ...given, show: given.show || (this.#kind.sharedParts?.join(" ") ?? "") });
    showInSight(/** @type {HTMLDialogElement} */ (this.root.querySelector("dialog")));
  }

  #take() {
    const view = this.#view;
    this.#isEarly = !view.isCurrent;
    this.#shared = { state: view.state, exports: this.#isEarly ? [] : view.exports };
  }

  /** A dialog that opened while the view was taking in an input is of that input. */
  catchUp() {
    if (!this.#shared || !this.#isEarly || !this.#view.isCurrent) return;
    this.#take();
    this.#set({});
  }

  close = () => {
    this.#resizing.disconnect();
    this.#shared = this.#preview = this.#exported = this.#error = undefined;
    this.#news = "";
    this.render();
  };

  /** @param {Record<string, string>} changes an empty value is the default */
  #set(changes) {
    const all = Object.entries({ ...this.#settings, ...changes });
    this.#settings = Object.fromEntries(all.filter(([, value]) => value));
    this.#preview = document.createElement(this.#view.localName);
    for (const [key, value] of Object.entries({ ...this.#shared?.state, ...this.#settings }))
      this.#preview.setAttribute(key, value);
    this.#preview.inert = true;
    this.#resizing.disconnect();
    this.#resizing.observe(this.#preview);
    this.#news = "";
    this.render();
  }

  /** @param {string} name @param {string} text */
  async #copy(name, text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#news = `${name} copied.`;
    } catch {
      // The clipboard is closed to sandboxes, and to pages that are not served securely.
      this.root.querySelector(/** @type {"textarea"} */ (`[aria-label="${name}"]`))?.select();
      this.#news = document.execCommand("copy")
        ? `${name} copied.`
        : `${name} selected: copy it with the keyboard.`;
    }
    this.render();
  }

  /** @param {Export} format */
  async #export({ name, text: write, file }) {
    try {
      const text = await write();
      this.#error = undefined;
      this.#exported = file ? undefined : { name, text };
      this.#news = file ? `${name} saved as ${file}.` : "";
      this.render();
      if (file) download(new Blob([text]), file);
      else await this.#copy(name, text);
    } catch (error) {
      this.#error = /** @type {Error} */ (error);
      this.render();
    }
  }

  render() {
    const button = html`<div class="share-row" part="share">
      <button type="button" class="link" aria-haspopup="dialog" @click=${() => this.open()}>Share</button>
    </div>`;
    render([button, this.#shared ? this.#renderDialog(this.#shared) : nothing], this.root);
  }

  /** @param {{ state: Record<string, string>, exports: Export[] }} shared */
  #renderDialog({ state, exports }) {
    const [{ site }, typed] = [this, typedSite()];
    const preview = {
      width: Number(this.#column),
      height: Math.ceil((this.#preview?.offsetHeight || 600) / 20) * 20 + SPARE_HEIGHT,
      isDark: this.#preview?.hasAttribute("data-dark") ?? false,
    };
    const view = { tag: this.#view.localName, state, settings: this.#settings, preview };
    const { link, iframe, element } = writeSnippets(view, site ?? "");
    const shut = () => this.root.querySelector("dialog")?.close();
    const onSite = (/** @type {Event} */ event) => {
      setTypedSite(textIn(event));
      this.render();
      this.#view.requestUpdate();
    };
    const isUnread = Boolean(typed?.trim()) && !site;
    const caveat = caveatFor(site, typed === undefined && !namedSite());
    const scale = (this.root.querySelector(".share-preview")?.clientWidth || 440) / preview.width;
    return html`<dialog aria-labelledby="share-title" data-prevent-swipe @close=${this.close}
      @mousedown=${(/** @type {Event} */ event) => event.target === event.currentTarget && shut()}>
      <div class="share-sheet">
        <div class="row share-title"><h2 id="share-title">Share this view</h2>${iconButton("close", "Close", shut)}</div>
        <div class="share-texts">
          ${this.#renderText("Link", this.#view.linkCaveat ?? "opens it just as it is now", link, 2)}
          ${caveat ? html`<p class="note">${caveat}</p>` : nothing}
          <label class="control share-site"><span>Address of your Bricks site</span>
            <input type="text" inputmode="url" autocapitalize="off" spellcheck="false" placeholder="https://…" aria-invalid=${isUnread}
              .value=${typed ?? site ?? ""} @input=${onSite} /></label>
          ${isUnread ? html`<p class="alert" role="alert">That is not the address of a site. Write it as https://example.org/bricks/.</p>` : nothing}
          ${this.#renderText("HTML", "for slides and your own pages", element, 4)}
          ${this.#renderText("Iframe", "for sites that allow no scripts", iframe, 4)}
          ${this.#settings.theme ? nothing : html`<p class="note">An iframe cannot see the theme of a page on another site, and there stays ${preview.isDark ? "dark" : "light"}, like the preview.</p>`}
          ${exports.length > 0 ? html`<div class="row">${exports.map((format) => html`<button type="button" @click=${() => this.#export(format)}>${format.file ? "Save" : "Copy"} ${format.name}</button>`)}</div>` : nothing}
          ${this.#exported ? this.#renderText(this.#exported.name, "", this.#exported.text, 4) : nothing}
          ${renderError(this.#error)}
          <p class="note share-news" role="status">${this.#news}</p>
        </div>
        <div class="stack">
          <div class="share-preview" role="img" aria-label="Preview of the figure" tabindex="0"
            .style=${`--column: ${preview.width}px; --scale: ${Math.min(scale, 1)}`}>${this.#preview}</div>
          <div class="share-menus">${this.#renderMenus()}</div>
          <div class="row share-parts">${this.#renderBoxes()}</div>
        </div>
      </div>
    </dialog>`;
  }

  /** @param {string} name @param {string} use @param {string} text @param {number} rows */
  #renderText(name, use, text, rows) {
    return html`<div class="share-text">
      <p><b>${name}</b> <span class="note">${use}</span></p>
      <button type="button" aria-label="Copy the ${name}" @click=${() => this.#copy(name, text)}>Copy</button>
      <textarea readonly aria-label=${name} rows=${rows} .value=${text}></textarea>
    </div>`;
  }

  #renderMenus() {
    const widen = (/** @type {string} */ column) => {
      this.#column = column;
      this.render();
    };
    /** @type {[string, string][]} */
    const columns = COLUMNS.map((width) => [width, `${width} px`]);
    const settings = MENUS.map(([key, label, options]) => {
      const chosen = this.#settings[key] ?? "";
      const isListed = options.some(([value]) => value === chosen);
      const choose = (/** @type {string} */ value) => this.#set({ [key]: value });
      return menu(label, isListed ? options : [...options, [chosen, chosen]], chosen, choose);
    });
    return [settings, menu("Page width", columns, this.#column, widen)];
  }

  #renderBoxes() {
    const { parts, pageParts = parts, settings } = this.#kind;
    const shown = this.#settings.show?.split(/[\s,]+/) ?? pageParts;
    /** @param {string} label @param {boolean} isOn @param {() => Record<string, string>} toggled */
    const box = (label, isOn, toggled) => checkBox(label, isOn, () => this.#set(toggled()));
    const without = (/** @type {string} */ part) =>
      parts.filter((other) => shown.includes(other) !== (other === part)).join(" ");
    const { autoplay } = this.#settings;
    return [
      parts.map((part) =>
        box(PART_NAMES[part] ?? part, shown.includes(part), () => ({
          show: without(part) || part,
        })),
      ),
      settings.includes("autoplay")
        ? box("autoplay", Boolean(autoplay), () => ({ autoplay: autoplay ? "" : "on" }))
        : nothing,
    ];
  }
}
