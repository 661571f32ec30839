// Where the site is, for links that lead out of an element.

import { html, nothing } from "lit";
import { writeLink } from "./link.js";
import { recall, remember } from "./storage.js";

/** Known only while the script first runs, and empty where it was inlined into the page. */
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** The site's folder, where the page names it. */
export function namedSite() {
  return asFolder(
    document.querySelector('meta[name="bricks-site"]')?.getAttribute("content") ?? "",
  );
}

/** The folder of the script, which may hold the site, or may hold the script alone. */
export function scriptFolder() {
  return asFolder(script?.replace(/[^/]*([?#].*)?$/, "") ?? "");
}

/** The address of a folder, or nothing if `text` is no address of a page. @param {string} text */
export function asFolder(text) {
  try {
    const { protocol, host, pathname } = new URL(text.trim() || "none:", document.baseURI);
    if (!["https:", "http:", "file:"].includes(protocol)) return undefined;
    return `${protocol}//${host}${pathname.replace(/\/([^/]*\.(html?|js))?$/i, "")}/`;
  } catch {
    return undefined;
  }
}

/**
 * The folder that a person means by `text`, who may leave out the “https://”. There is none where
 * `text` could be a host as well as a path, or is neither.
 * @param {string} text
 */
export function typedFolder(text) {
  const typed = text.trim();
  if (/["<>]/.test(typed)) return undefined;
  if (/^(https?:\/\/|file:|\.{0,2}\/)/i.test(typed)) return asFolder(typed);
  const [host] = typed.split(/[/?#]/);
  if (/^(localhost|[\d.]+)(:\d+)?$/.test(host)) return asFolder(`http://${typed}`);
  const isHost = /^[^\s:]+\.(?!js$|html?$)[^\s:.]+(:\d+)?$/.test(host);
  return isHost ? asFolder(`https://${typed}`) : undefined;
}

/** Each copy of Bricks on a host has its own public address. */
const typedKey = () => `bricks-site ${namedSite() ?? scriptFolder() ?? ""}`;
/** @type {string | undefined} */
let latest;

/** What the user gave as the site's public address, on this visit or an earlier one. */
export const typedSite = () => latest ?? recall(typedKey());

/** @param {string} text */
export function setTypedSite(text) {
  latest = text;
  if (typedFolder(text)) remember(typedKey(), text);
  else if (!text.trim()) remember(typedKey(), undefined);
}

/** A link to a view of the site, if the site is known. @param {string} view @param {Record<string, string>} state */
export function linkTo(view, state) {
  const site = namedSite();
  if (!site) return undefined;
  const isHere = location.href.split(/[?#]/)[0].replace(/index\.html$/, "") === site;
  return (isHere ? "" : pageIn(site)) + writeLink(view, state);
}

/** A link to another view, where the site is known. @param {string} label @param {string} view @param {Record<string, string>} state */
export function renderLink(label, view, state) {
  const link = linkTo(view, state);
  if (!link) return nothing;
  return html`<a href=${link} target=${link.startsWith("#") ? nothing : "_blank"}>${label}</a>`;
}

/** The site's front page. A folder on a disk does not open its index by itself. @param {string} site */
export function pageIn(site) {
  return site.startsWith("file:") ? `${site}index.html` : site;
}
