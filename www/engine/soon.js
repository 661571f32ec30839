/**
 * Calls `run` once waiting messages have been heard, without the delay of nested timers.
 * @param {() => void} run
 */
export function soon(run) {
  if (typeof setImmediate === "function") return void setImmediate(run);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    run();
  };
  port2.postMessage(null);
}
