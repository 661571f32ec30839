// Runs the wasm module in slices of time. It lives in a worker or, failing that, on the main thread.

import * as wasm from "../generated/bindings.js";
import { soon } from "./soon.js";

/** @import { Refusal } from "./error.js" */
/** @import { Reply, Request } from "./operations.js" */

/** Short enough that a new request, or a cancellation, is heard within a frame. */
const SLICE_MS = 8;
const PROGRESS_MS = 100;
const operations = { ...wasm };
/** What the small module says to an operation that it lacks, and to a game that is no finite set. */
const DECLINED = { kind: "declined", message: "This needs the whole engine.", span: null };

/**
 * @param {(reply: Reply) => void} reply
 * @returns {(request: Request) => Promise<void>}
 */
export function createHost(reply) {
  /** @type {Map<number, { task: wasm.Task, reportedAt: number, spent: number }>} in the order of their turns */
  const running = new Map();
  let isScheduled = false;

  /** @param {number} id @param {() => unknown} start */
  function attempt(id, start) {
    try {
      const [job, startedAt] = [running.get(id), performance.now()];
      const value = start();
      const spent = (job?.spent ?? 0) + performance.now() - startedAt;
      if (value instanceof wasm.Task) {
        running.set(id, { task: value, reportedAt: performance.now(), spent });
        giveTurn(id);
      } else if (value !== undefined) {
        drop(id);
        reply({ type: "result", id, value, spent });
      } else if (job) job.spent = spent;
    } catch (thrown) {
      // Bad input is thrown as plain data, and a declined game as null.
      // Anything else may have left the module unusable.
      if (thrown instanceof Error) {
        running.delete(id);
        return reply({ type: "crash", id, message: thrown.message });
      }
      drop(id);
      reply({ type: "refusal", id, refusal: /** @type {Refusal | null} */ (thrown) ?? DECLINED });
    }
  }

  /** @param {number} id */
  function drop(id) {
    running.get(id)?.task.free();
    running.delete(id);
  }

  /** @param {number} id */
  function giveTurn(id) {
    const job = running.get(id);
    if (!job) return;
    running.delete(id);
    running.set(id, job);
    attempt(id, () => job.task.run(SLICE_MS));
    if (running.has(id) && performance.now() - job.reportedAt > PROGRESS_MS) {
      job.reportedAt = performance.now();
      reply({ type: "progress", id, done: job.task.progress() });
    }
    if (isScheduled || running.size === 0) return;
    isScheduled = true;
    soon(() => {
      isScheduled = false;
      const [next] = running.keys();
      giveTurn(next);
    });
  }

  /** @type {Promise<unknown> | undefined} */
  let started;
  return async (request) => {
    if (request.type === "start") started = wasm.default({ module_or_path: request.module });
    await started;
    if (request.type === "start") reply({ type: "ready" });
    else if (request.type === "cancel") drop(request.id);
    else if (!(request.name in operations))
      reply({ type: "refusal", id: request.id, refusal: DECLINED });
    else
      attempt(request.id, () => Reflect.apply(operations[request.name], undefined, request.args));
  };
}
