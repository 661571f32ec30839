// The entry of a worker, in a browser or in Node.

import { createHost } from "./host.js";

/** @import { Reply } from "./operations.js" */

/**
 * The buffers of a result, which are handed over rather than copied.
 * @param {Reply} reply
 * @returns {ArrayBuffer[]}
 */
function buffersOf(reply) {
  const value = reply.type === "result" ? reply.value : null;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return [];
  const views = Object.values(value).map((field) => field?.data ?? field);
  return views.filter(ArrayBuffer.isView).map((view) => /** @type {ArrayBuffer} */ (view.buffer));
}

const nodePort = globalThis.process?.getBuiltinModule("node:worker_threads").parentPort;
if (nodePort) {
  nodePort.on(
    "message",
    createHost((reply) => nodePort.postMessage(reply, buffersOf(reply))),
  );
} else {
  const receive = createHost((reply) => postMessage(reply, { transfer: buffersOf(reply) }));
  addEventListener("message", (event) => receive(event.data));
}
