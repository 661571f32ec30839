// The buffers behind the typed arrays in a message.

/** @param {unknown[]} values typed arrays, pictures, or anything else */
export function buffersIn(values) {
  const views = values.map(
    (value) => /** @type {{ data?: unknown } | null} */ (value)?.data ?? value,
  );
  return views.filter(ArrayBuffer.isView).map((view) => /** @type {ArrayBuffer} */ (view.buffer));
}

/**
 * Frees buffers now, where the browser can. Left to the collector, those of a large map would pile
 * up to hundreds of megabytes.
 * @param {unknown[]} values
 */
export function release(values) {
  for (const buffer of buffersIn(values)) buffer.transfer?.(0);
}
