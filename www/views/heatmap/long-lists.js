// A list that is too long for its attribute is packed into another, or else kept for the tab.

/** Chat and e-mail would cut a longer link. */
export const LONGEST_IN_LINK = 8_000;
/** No longer list of different sets packs into a link. */
const LONGEST_PACKED = 200_000;
const KEPT = "tab.";
const MOST_IN_MEMORY = 3;

/** @type {Map<string, string>} The storage of a tab may be full, or closed to a sandbox. */
const inMemory = new Map();

/** Whether a `list` attribute only names a list, which other people then lack. @param {string | null} list */
export const isKept = (list) => list?.startsWith(KEPT) ?? false;

/** @param {BlobPart} bytes @param {CompressionStream | DecompressionStream} stream */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/**
 * The `list` attribute for a text.
 * @param {string} text @param {string | null} before the attribute until now, whose place in storage is used again
 */
export async function storeList(text, before) {
  if (text.length <= LONGEST_PACKED) {
    const bytes = await through(text, new CompressionStream("deflate")).arrayBuffer();
    if (bytes.byteLength <= (LONGEST_IN_LINK * 3) / 4) {
      const packed = btoa(String.fromCharCode(...new Uint8Array(bytes)));
      return packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    }
  }
  const key = before && isKept(before) ? before : KEPT + Math.random().toString(36).slice(2);
  inMemory.delete(key);
  inMemory.set(key, text);
  for (const old of [...inMemory.keys()].slice(0, -MOST_IN_MEMORY)) inMemory.delete(old);
  try {
    sessionStorage.removeItem(`bricks.${key}`);
    sessionStorage.setItem(`bricks.${key}`, text);
  } catch {
    // It then lasts until the page is reloaded.
  }
  return key;
}

/** The text that a `list` attribute stands for. @param {string} list */
export async function fetchList(list) {
  try {
    if (isKept(list)) {
      const text = inMemory.get(list) ?? sessionStorage.getItem(`bricks.${list}`);
      if (text !== null) return text;
    } else if (list.length <= LONGEST_IN_LINK) {
      const packed = atob(list.replaceAll("-", "+").replaceAll("_", "/"));
      const bytes = Uint8Array.from(packed, (byte) => byte.charCodeAt(0));
      return await through(bytes, new DecompressionStream("deflate")).text();
    }
  } catch {
    // The message below serves.
  }
  throw new Error(
    isKept(list)
      ? "This link’s list was too long to put in it, and this tab does not have it. Open the list’s file."
      : "This link is damaged, perhaps cut short: its list cannot be unpacked.",
  );
}
