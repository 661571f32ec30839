// Fetches the script that defines an element, when a page first needs it.

/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

/**
 * Resolves once `tag` is defined. After a failure, the next call tries again.
 * The MEX table has a small script of its own, so that a first visit does not wait for every view.
 * @param {string} tag
 */
export async function define(tag) {
  if (customElements.get(tag)) return;
  const src = tag === "bricks-mex" && !scripts.has("bricks.js") ? "mex.js" : "bricks.js";
  if (!scripts.has(src)) {
    const script = Object.assign(document.createElement("script"), { src });
    scripts.set(
      src,
      new Promise((onload, onerror) =>
        document.head.append(Object.assign(script, { onload, onerror })),
      ),
    );
  }
  // A script that was cut short loads, and defines nothing.
  await scripts.get(src)?.catch(() => {});
  if (customElements.get(tag)) return;
  scripts.delete(src);
  throw new Error(`${src} did not load`);
}
