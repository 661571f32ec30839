// A list that is too long for its attribute is packed into another, or else kept in the browser.

import { isKept, keepList, keptList } from "./kept-lists.js";

/** Chat and e-mail would cut a longer link. */
export const LONGEST_IN_LINK = 8_000;
/** No longer list of different sets packs into a link. */
const LONGEST_PACKED = 200_000;

/** @param {BlobPart} bytes @param {CompressionStream | DecompressionStream} stream */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/** The `list` attribute for a text. @param {string} text */
export async function storeList(text) {
  if (text.length <= LONGEST_PACKED) {
    const bytes = await through(text, new CompressionStream("deflate")).arrayBuffer();
    if (bytes.byteLength <= (LONGEST_IN_LINK * 3) / 4) {
      const packed = btoa(String.fromCharCode(...new Uint8Array(bytes)));
      return packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    }
  }
  return keepList(text);
}

/** The text that a `list` attribute stands for. @param {string} list */
export async function fetchList(list) {
  if (isKept(list)) return keptList(list);
  try {
    if (list.length <= LONGEST_IN_LINK) {
      const packed = atob(list.replaceAll("-", "+").replaceAll("_", "/"));
      const bytes = Uint8Array.from(packed, (byte) => byte.charCodeAt(0));
      return await through(bytes, new DecompressionStream("deflate")).text();
    }
  } catch {
    // The message below serves.
  }
  throw new Error("This link is damaged, perhaps cut short: its list cannot be unpacked.");
}
