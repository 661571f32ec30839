// Fetches bricks.js after the site's shell is drawn, so that a failed download can be tried again.

/** @type {Promise<unknown> | undefined} */
let loading;

/** Resolves once `tag` is defined. After a failure, the next call tries again. @param {string} tag */
export async function define(tag) {
  loading ??= new Promise((onload) => {
    const script = { src: "bricks.js", onload, onerror: onload };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
  await loading;
  // A script that was cut short loads, and defines nothing.
  if (customElements.get(tag)) return;
  loading = undefined;
  throw new Error("bricks.js did not load");
}
