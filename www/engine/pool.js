// One worker a core, each started when it is first needed and replaced if it crashes.

import { BricksError } from "./error.js";
import { compile, countCores, startOnThisThread, startWorker } from "./platform.js";

/** @import { Arguments, Operation, Reply, Request, Results } from "./operations.js" */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]
 * @property {(done: number) => void} [onProgress]
 * @property {number} [worker] which worker, from 0. Questions about a game share its work there.
 */

/**
 * @typedef {object} Call
 * @property {Request} request
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(done: number) => void} [onProgress]
 * @property {number} crashes
 */

/** A call that has been in this many crashes is taken to be their cause. */
const MOST_CRASHES = 2;

/** One worker and its unanswered calls. */
class Seat {
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {import("./platform.js").Link | undefined} */
  #link;
  #module;
  #canUseWorker = true;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {number} id @param {Call} call */
  send(id, call) {
    this.#link ??= this.#connect();
    this.#link.send(call.request);
    this.#calls.set(id, call);
    this.#link.setBusy?.(true);
  }

  /** @param {number} id @param {unknown} reason */
  cancel(id, reason) {
    this.#link?.send({ type: "cancel", id });
    this.#take(id)?.reject(reason);
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    this.#link?.setBusy?.(this.#calls.size > 0);
    return call;
  }

  #connect() {
    let isReady = false;
    /** @param {string} message @param {number} [culprit] */
    const onFailure = (message, culprit) => {
      if (this.#link !== link) return;
      // A worker that never started is forbidden here, and so is no fault of any call.
      if (!isReady) this.#canUseWorker = false;
      this.#reconnect(message, (id) => isReady && (culprit ?? id) === id);
    };
    /** @param {Reply} reply */
    const onReply = (reply) => {
      if (reply.type === "ready") isReady = true;
      else if (reply.type === "crash") onFailure(reply.message, reply.id);
      else if (reply.type === "progress") this.#calls.get(reply.id)?.onProgress?.(reply.done);
      else if (reply.type === "result") this.#take(reply.id)?.resolve(reply.value);
      else {
        const { kind, message, span } = reply.refusal;
        this.#take(reply.id)?.reject(new BricksError(kind, message, span));
      }
    };
    const link = this.#start(onReply, onFailure);
    link.send({ type: "start", module: this.#module });
    return link;
  }

  /** @param {(reply: Reply) => void} onReply @param {(message: string) => void} onFailure */
  #start(onReply, onFailure) {
    try {
      if (this.#canUseWorker) return startWorker(onReply, onFailure);
    } catch {
      this.#canUseWorker = false;
    }
    return startOnThisThread(onReply);
  }

  /** @param {string} message @param {(id: number) => boolean} isSuspect */
  #reconnect(message, isSuspect) {
    this.#link?.close();
    this.#link = undefined;
    for (const [id, call] of [...this.#calls]) {
      if (isSuspect(id)) call.crashes++;
      if (call.crashes < MOST_CRASHES) this.send(id, call);
      else this.#take(id)?.reject(new BricksError("engine", `The engine failed: ${message}`));
    }
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {Seat[]} */
const seats = [];
let lastId = 0;

/** How many workers can run at once. */
export const cores = countCores();

/** Compiles the module, once. After a failure, the next call tries again. */
export function start() {
  compiling ??= compile().catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}

/**
 * Asks the wasm module something. Every element on a page, and the API, share the workers.
 * @template {Operation} Name
 * @param {Name} name
 * @param {Arguments<Name>} args
 * @param {CallOptions} [options]
 * @returns {Promise<Results[Name]>}
 */
export async function call(name, args, { signal, onProgress, worker = 0 } = {}) {
  const module = await start();
  signal?.throwIfAborted();
  seats[worker] ??= new Seat(module);
  const id = ++lastId;
  const cancel = () => seats[worker].cancel(id, signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    return await new Promise((resolve, reject) => {
      const request = /** @type {const} */ ({ type: "call", id, name, args });
      seats[worker].send(id, { request, resolve, reject, onProgress, crashes: 0 });
    });
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

/**
 * Runs `work` once for each of `count` workers. If one fails, the others are cancelled.
 * @template T
 * @param {number} count
 * @param {AbortSignal | undefined} signal
 * @param {(worker: number, signal: AbortSignal) => Promise<T>} work
 */
export async function onWorkers(count, signal, work) {
  signal?.throwIfAborted();
  const controllers = Array.from({ length: count }, () => new AbortController());
  const stop = () => {
    for (const controller of controllers) controller.abort(signal?.reason);
  };
  signal?.addEventListener("abort", stop);
  try {
    return await Promise.all(
      controllers.map((controller, worker) => work(worker, controller.signal)),
    );
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
