// Drives the browsers that a system has installed. Playwright drives only its own builds of Firefox
// and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const { env } = process;
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** For each engine, the command of its driver and what to ask of it. */
export const ENGINES = {
  Chromium: {
    command: [env.CHROMEDRIVER],
    wants: {
      "goog:chromeOptions": {
        binary: env.CHROMIUM,
        args: [
          "--headless",
          "--disable-background-networking",
          "--disable-component-update",
          ...sandbox,
        ],
      },
    },
  },
  Firefox: {
    command: [env.GECKODRIVER, "--websocket-port=0"],
    wants: { "moz:firefoxOptions": { binary: env.FIREFOX, args: ["-headless"] } },
  },
  WebKit: { command: [env.XVFB_RUN, "-a", env.WEBKIT_DRIVER], wants: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, hands it to `use`, and ends it. */
export async function withBrowser({ command: [program, ...args], wants }, use) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: wants } });
    const post = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);
    await post("window/rect", { width: 1280, height: 900 });
    await use({
      goto: (url) => post("url", { url }),
      evaluate: (script, ...args) =>
        post("execute/sync", { script: `return (${script})(...arguments)`, args }),
      press: (value) =>
        post("actions", {
          actions: [
            {
              type: "key",
              id: "keys",
              actions: ["keyDown", "keyUp"].map((type) => ({ type, value })),
            },
          ],
        }),
      screenshot: async () =>
        Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    });
    await send("DELETE", `/session/${sessionId}`);
  } finally {
    process.kill(-driver.pid);
  }
}
