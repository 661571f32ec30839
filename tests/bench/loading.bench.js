// Times a link's first table on a slow phone connection, in Chromium with an empty cache.
// PEER_SITE may name the folder of another build of the site.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOW = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 7.5e5 / 8,
};
const LINKS = ["#/mex?game=2,4,7", "embed.html#/mex?game=2,4,7", "", "#/mex?game=kayles"];
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves a folder gzipped, as a static host does. */
async function serve(folder) {
  const packed = {};
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].slice(1) || "index.html";
    packed[name] ??= gzipSync(readFileSync(join(folder, name)));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(packed[name]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.unref().address().port}/`;
}

/** When the first nimber was in the page, and the bytes of the files that had arrived by then. */
async function firstTable(browser, url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW);
  await page.goto(url, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(() => {
    if (!document.querySelector("bricks-mex")?.shadowRoot?.querySelector(".strip .nimber")) return;
    const entries = performance.getEntries().filter((entry) => entry.transferSize);
    return {
      seconds: performance.now() / 1000,
      bytes: entries.reduce((sum, entry) => sum + entry.transferSize, 0),
    };
  });
  const found = await drawn.jsonValue();
  await page.close();
  return found;
}

const browser = await chromium.launch({ executablePath: process.env.HEADLESS_CHROMIUM });
console.log(
  `Chromium ${browser.version()}, 1.6 Mbit/s and 150 ms a request; the best of ${ROUNDS} rounds`,
);
for (const folder of ["dist/site", process.env.PEER_SITE].filter(Boolean)) {
  const site = await serve(folder);
  console.log(`\n${folder}`);
  for (const link of LINKS) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await firstTable(browser, site + link));
    const [{ seconds, bytes }] = rounds.sort((a, b) => a.seconds - b.seconds);
    console.log(
      `  /${link.padEnd(30)}${(bytes / 1000).toFixed(0).padStart(6)} kB${seconds.toFixed(2).padStart(7)} s`,
    );
  }
}
await browser.close();
