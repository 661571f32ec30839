// The entry of a worker, in a browser or in Node.

import { buffersIn, release } from "./buffers.js";
import { createHost } from "./host.js";

/** @import { Request } from "./operations.js" */

const nodePort = globalThis.process?.getBuiltinModule("node:worker_threads").parentPort;

const receive = createHost((reply) => {
  // The arrays in a result's fields are handed over rather than copied.
  const value = reply.type === "result" ? reply.value : null;
  const transfer = value?.constructor === Object ? buffersIn(Object.values(value)) : [];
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
