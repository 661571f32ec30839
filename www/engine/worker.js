// The entry of a worker, in a browser or in Node.

import { buffersIn, release } from "./buffers.js";
import { createHost } from "./host.js";

/** @import { Request } from "./operations.js" */

const nodePort = globalThis.process?.getBuiltinModule("node:worker_threads").parentPort;

const receive = createHost((reply) => {
  const value = reply.type === "result" ? reply.value : null;
  const fields = /** @type {Record<string, unknown>} */ (
    value?.constructor === Object ? value : {}
  );
  if (!nodePort && fields.image instanceof ImageData) {
    // An ImageData is always copied, even when its buffer is handed over.
    const { data, width, height } = fields.image;
    fields.image = { data, width, height };
  }
  const transfer = buffersIn(Object.values(fields.columns ?? fields));
  if (nodePort) nodePort.postMessage(reply, transfer);
  else postMessage(reply, { transfer });
});

/** @param {Request} request */
async function onRequest(request) {
  await receive(request);
  // The module has its own copy of the arguments by now.
  if (request.type === "call") release(request.args);
}

if (nodePort) nodePort.on("message", onRequest);
else addEventListener("message", (event) => onRequest(event.data));
