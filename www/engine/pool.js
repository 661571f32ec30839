// One worker a core, each started when it is first needed and replaced if it crashes.

import { BricksError } from "./error.js";
import { compile, countCores, startOnThisThread, startWorker } from "./platform.js";

/** @import { Arguments, Operation, Reply, Request, Results } from "./operations.js" */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]
 * @property {(done: number) => unknown} [onProgress] if it throws, the call is cancelled and rejects
 * @property {(milliseconds: number) => void} [onSpent] is told how long the worker worked on it
 * @property {number} [worker] which worker, from 0. Questions about a game share its work there.
 */

/**
 * @typedef {object} Call
 * @property {Request} request
 * @property {(value: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {CallOptions["onProgress"]} onProgress
 * @property {CallOptions["onSpent"]} onSpent
 * @property {number} crashes
 */

/** A call that has been in this many crashes is taken to be their cause. */
const MOST_CRASHES = 3;
/** A working worker reports ten times a second. One that was killed says nothing, and fires no event. */
const SILENT_SECONDS = 3;
/** How long the workers outlive the last element, in case another takes its place. */
const LINGER_MS = 2000;

/** One worker and its unanswered calls. */
class Connection {
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {import("./platform.js").Link | undefined} */
  #link;
  #module;
  #canUseWorker = true;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  #silentSeconds = 0;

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
    this.#watchdog ??= setInterval(() => this.#listen(), 1000);
  }

  /** Ticks are counted, not time, since a laptop may have slept. A slow call gets longer each time. */
  #listen() {
    const crashes = Math.max(...Array.from(this.#calls.values(), (call) => call.crashes));
    if (this.#canUseWorker && ++this.#silentSeconds > SILENT_SECONDS * 5 ** crashes)
      this.#reconnect("a worker stopped answering.", () => true);
  }

  /** Ends the worker, if it is idle. The next call starts another. */
  rest() {
    if (this.#calls.size === 0) this.#disconnect();
  }

  #disconnect() {
    this.#link?.close();
    this.#link = undefined;
    this.#silentSeconds = 0;
  }

  /** @param {number} id @param {unknown} reason */
  cancel(id, reason) {
    this.#link?.send({ type: "cancel", id });
    this.#take(id)?.reject(reason);
  }

  /** @param {number} id @param {number} done */
  async #report(id, done) {
    try {
      await this.#calls.get(id)?.onProgress?.(done);
    } catch (error) {
      this.cancel(id, error);
    }
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    this.#link?.setBusy?.(this.#calls.size > 0);
    if (this.#calls.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
      this.#silentSeconds = 0;
    }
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
      if (this.#link !== link) return;
      this.#silentSeconds = 0;
      if (reply.type === "ready") isReady = true;
      else if (reply.type === "crash") onFailure(reply.message, reply.id);
      else if (reply.type === "progress") this.#report(reply.id, reply.done);
      else if (reply.type === "result") {
        const call = this.#take(reply.id);
        call?.onSpent?.(reply.spent);
        call?.resolve(reply.value);
      } else {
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
    this.#disconnect();
    for (const [id, call] of [...this.#calls]) {
      if (isSuspect(id)) call.crashes++;
      if (call.crashes < MOST_CRASHES) this.send(id, call);
      else this.#take(id)?.reject(new BricksError("engine", `The engine failed: ${message}`));
    }
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {Connection[]} */
const connections = [];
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

let users = 0;

/** Keeps the workers for an element. When the last has let go, they end and their memory is freed. */
export function retain() {
  users++;
  return () => {
    users--;
    setTimeout(() => {
      if (users === 0) for (const connection of connections) connection?.rest();
    }, LINGER_MS);
  };
}

/** @type {(() => Promise<typeof call>) | undefined} */
let wholeEngine;

/**
 * For a script whose module is the small one: names the engine that gets the calls which it declines.
 * @param {() => Promise<typeof call>} fetchEngine
 */
export function fallBackOn(fetchEngine) {
  wholeEngine = fetchEngine;
}

/**
 * Asks the engine something. Every element on a page, and the API, share the workers.
 * @template {Operation} Name
 * @param {Name} name
 * @param {Arguments<Name>} args
 * @param {CallOptions} [options]
 * @returns {Promise<Results[Name]>}
 */
export async function call(name, args, options = {}) {
  try {
    return await callModule(name, args, options);
  } catch (error) {
    if (!wholeEngine || !(error instanceof BricksError && error.kind === "declined")) throw error;
  }
  const callWhole = await wholeEngine();
  return callWhole(name, args, options).catch((error) => {
    // The other script has a class of its own.
    throw error?.name === "BricksError"
      ? new BricksError(error.kind, error.message, error.span)
      : error;
  });
}

/**
 * @template {Operation} Name
 * @param {Name} name @param {Arguments<Name>} args @param {CallOptions} options
 * @returns {Promise<Results[Name]>}
 */
async function callModule(name, args, { signal, onProgress, onSpent, worker = 0 }) {
  const module = await start();
  signal?.throwIfAborted();
  connections[worker] ??= new Connection(module);
  const id = ++lastId;
  const cancel = () => connections[worker].cancel(id, signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    return await new Promise((resolve, reject) => {
      const request = /** @type {const} */ ({ type: "call", id, name, args });
      connections[worker].send(id, { request, resolve, reject, onProgress, onSpent, crashes: 0 });
    });
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
