// The search box and the theme switch of the manual's pages.

import { setUpTheme } from "../app/theme.js";
import { make } from "../ui/make.js";
import { search } from "./search.js";

const MOST_SHOWN = 30;
/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const box = /** @type {HTMLInputElement} */ (part("#search"));
/** @type {Promise<import("./search.js").Section[] | undefined> | undefined} */
let sections;

/** The index is fetched when it is first needed, and again after a failure. */
function loadSections() {
  sections ??= new Promise((resolve) => {
    const script = make("script", { src: "sections.js", charset: "utf-8" });
    script.onload = () => resolve(Reflect.get(globalThis, "manualSections"));
    script.onerror = () => {
      sections = undefined;
      resolve(undefined);
    };
    document.head.append(script);
  });
  return sections;
}

async function showResults() {
  const all = box.value.trim() ? await loadSections() : [];
  const question = box.value.trim();
  const found = search(all ?? [], question);
  part("#found").hidden = !question;
  const count = found.length === 1 ? "1 section has" : `${found.length || "No"} sections have`;
  const cut = found.length > MOST_SHOWN ? ` Here are the best ${MOST_SHOWN}.` : "";
  part("#found p").textContent = all
    ? `${count} “${question}”.${cut}`
    : "The search could not be loaded. Check your connection, and type again.";
  part("#found ol").replaceChildren(
    ...found.slice(0, MOST_SHOWN).map(({ link, page, heading, excerpt }) => {
      const textContent = page === heading ? page : `${page} › ${heading}`;
      return make(
        "li",
        {},
        make("a", { href: link, textContent }),
        make("p", { textContent: excerpt }),
      );
    }),
  );
}

setUpTheme(part("#theme"));
box.addEventListener("input", showResults);
box.addEventListener("keydown", ({ key }) => key === "Enter" && part("#found a")?.click());
// A result may be on this very page, which the list hides.
part("#found").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.pathname === location.pathname)
    part("#found").hidden = true;
});
addEventListener("pageshow", showResults);
