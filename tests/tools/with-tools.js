// Runs a command with the programs that the tests need found, or installed if that can be done unasked.
// Usage: node with-tools.js COMMAND [ARGUMENT…]

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const isRoot = process.getuid?.() === 0;

function find(...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) =>
    name.startsWith("/") ? name : folders.map((folder) => join(folder, name)),
  );
  return paths.find(existsSync);
}

const needs = [
  {
    setting: "CHROMIUM",
    debian: "chromium",
    find: () =>
      find(
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      ),
  },
  { setting: "CHROMEDRIVER", debian: "chromium-driver", find: () => find("chromedriver") },
  { setting: "GNU_PARALLEL", debian: "parallel", find: () => find("parallel") },
];
const missing = () => needs.filter((need) => !process.env[need.setting] && !need.find());

if (missing().length > 0 && find("apt-get")) {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  const apt = (...args) =>
    isRoot
      ? spawnSync("apt-get", args, options)
      : spawnSync("sudo", ["-n", "apt-get", ...args], options);
  apt("update", "-qq");
  apt("install", "-y", "-qq", "--no-install-recommends", ...missing().map((need) => need.debian));
}
if (missing().length > 0) {
  console.error(`The tests need programs that were not found. Install them:
  Debian:  sudo apt-get install ${missing()
    .map((need) => need.debian)
    .join(" ")}
  macOS:   brew install google-chrome chromedriver parallel
or give their paths in ${missing()
    .map((need) => need.setting)
    .join(", ")}.`);
  process.exit(1);
}

const env = { ...process.env, WASM_BINDGEN_TEST_TIMEOUT: "600" };
for (const need of needs) env[need.setting] ||= need.find();

// wasm-bindgen's test runner takes its browser from a file of capabilities.
const folder = fileURLToPath(new URL("../../target", import.meta.url));
const args = [
  "--disable-background-networking",
  "--disable-component-update",
  ...(isRoot ? ["--no-sandbox"] : []),
];
env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = join(folder, "webdriver.json");
mkdirSync(folder, { recursive: true });
writeFileSync(
  env.WASM_BINDGEN_TEST_WEBDRIVER_JSON,
  JSON.stringify({ "goog:chromeOptions": { binary: env.CHROMIUM, args } }),
);

const [command, ...commandArguments] = process.argv.slice(2);
process.exit(spawnSync(command, commandArguments, { stdio: "inherit", env }).status ?? 1);
