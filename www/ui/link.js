// Links: `#/view?key=value&…`, with an element's attributes as the keys.

/**
 * Escapes all but the characters that chat, e-mail and Markdown leave alone. Those programs also
 * drop a comma or a full stop from the end of a link.
 * @param {string} text
 */
function encode(text) {
  const whole = text.replace(/\p{Surrogate}/gu, "\ufffd");
  const escaped = encodeURIComponent(whole).replaceAll("%2C", ",");
  return escaped.replace(
    /[!'()*~]|[-_.,]$/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** @param {string} view @param {Record<string, string>} state */
export function writeLink(view, state) {
  const pairs = Object.entries(state).map(([key, value]) => `${key}=${encode(value)}`);
  return `#/${view}?${pairs.join("&")}`;
}

/**
 * Reads all that it can. `+` is a plus sign, and a broken escape stays as it was written.
 * @param {string} hash
 * @returns {{ view: string, state: Map<string, string>, damaged: string[] }} `damaged` names the keys with a broken escape
 */
export function readLink(hash) {
  const [, view, query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const [state, damaged] = [new Map(), new Set()];
  // Some mail programs escape the ampersands a second time.
  for (const pair of query.split(/&(?:amp;)?/).filter(Boolean)) {
    const [key, ...rest] = pair.split("=");
    const decode = (/** @type {string} */ escapes) => {
      try {
        return decodeURIComponent(escapes);
      } catch {
        damaged.add(key);
        return escapes;
      }
    };
    state.set(key, rest.join("=").replace(/(?:%[\da-f]{2})+|%/gi, decode));
  }
  return { view, state, damaged: [...damaged] };
}
