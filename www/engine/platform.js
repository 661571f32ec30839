// Gets the wasm module and workers from wherever the script runs, with no request to any server.

import packedWasm from "bricks:wasm";
import workerSource from "bricks:worker";
import { XzReadableStream } from "xz-decompress";
import { BROWSERS } from "./browsers.js";
import { buffersIn } from "./buffers.js";
import { BricksError } from "./error.js";
import { createHost } from "./host.js";

/** @import { Reply, Request } from "./operations.js" */

/**
 * @typedef {object} Link The line to one host.
 * @property {(request: Request) => void} send
 * @property {() => void} close
 * @property {(isBusy: boolean) => void} [setBusy] in Node, an idle worker must not keep the process alive
 */

/** Node before 20.16 has no way to reach its modules from here, and works on the main thread. */
const node = globalThis.Worker ? undefined : globalThis.process;

export function countCores() {
  const cores = node?.getBuiltinModule?.("node:os").availableParallelism();
  return cores ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

export async function compile() {
  try {
    const binary = atob(packedWasm);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    const unpacked = new XzReadableStream(new Blob([bytes]).stream());
    return await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch (cause) {
    const { Chrome, Firefox, Safari } = BROWSERS;
    const message =
      `Bricks cannot start, because WebAssembly is blocked or missing here. It needs Chrome ${Chrome}, ` +
      `Firefox ${Firefox} or Safari ${Safari}, and a Content Security Policy must allow 'wasm-unsafe-eval'.`;
    throw Object.assign(new BricksError("engine", message), { cause });
  }
}

/** @type {string | undefined} */
let workerUrl;

/**
 * Throws, or calls `onFailure`, where workers are forbidden.
 * @param {(reply: Reply) => void} onReply
 * @param {(message: string) => void} onFailure
 * @returns {Link}
 */
export function startWorker(onReply, onFailure) {
  if (node) {
    const { Worker } = node.getBuiltinModule("node:worker_threads");
    const worker = new Worker(workerSource, { eval: true });
    worker.on("message", onReply).on("error", (error) => onFailure(error.message));
    return {
      send: (request) => worker.postMessage(request),
      close: () => worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  }
  // A classic worker from a blob is the one kind that starts from file://, sandboxes and other origins.
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message);
  };
  /** A copy that is handed over can be freed at once, which a cloned message cannot. @param {Request} request */
  const send = (request) => {
    if (request.type !== "call") return worker.postMessage(request);
    const args = request.args.map((arg) =>
      ArrayBuffer.isView(arg) ? /** @type {Uint8Array} */ (arg).slice() : arg,
    );
    worker.postMessage({ ...request, args }, buffersIn(args));
  };
  return { send, close: () => worker.terminate() };
}

/**
 * @param {(reply: Reply) => void} onReply
 * @returns {Link}
 */
export function startOnThisThread(onReply) {
  const receive = createHost(onReply);
  return { send: (request) => void setTimeout(receive, 0, request), close: () => {} };
}
