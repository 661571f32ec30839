// Runs a command with the programs that the tests need found, or installed if that can be done unasked.
// Usage: node with-tools.js [--also=browsers|latex|quarto | --only=commands|workflows] COMMAND [ARGUMENT…]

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

const CACHE = process.env.CACHE ?? "";
const CHROMIUMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/**
 * Each program has the variable that may give its path, and its names. It comes from Debian's
 * packages, or else from a command that puts it in the cache.
 */
const GROUPS = {
  commands: [
    { setting: "GNU_PARALLEL", names: ["parallel"], debian: "parallel" },
    { setting: "Z3", names: ["z3"], debian: "z3" },
    { setting: "PYTHON", names: ["python3"], debian: "python3-venv" },
  ],
  site: [
    { setting: "CHROMIUM", names: CHROMIUMS, debian: "chromium" },
    // The shell opens a page in under half the time of the whole browser, which serves without it.
    {
      setting: "HEADLESS_CHROMIUM",
      names: [process.env.CHROMIUM || "chromium-headless-shell", ...CHROMIUMS],
      debian: "chromium-headless-shell",
    },
    { setting: "CHROMEDRIVER", names: ["chromedriver"], debian: "chromium-driver" },
    { setting: "PDFTOTEXT", names: ["pdftotext"], debian: "poppler-utils" },
    { setting: "PDFTOPPM", names: ["pdftoppm"], debian: "poppler-utils" },
  ],
  browsers: [
    { setting: "FIREFOX", names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
    { setting: "WEBKIT_DRIVER", names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
    { setting: "XVFB_RUN", names: ["xvfb-run"], debian: "xvfb" },
    { setting: "XAUTH", names: ["xauth"], debian: "xauth" },
    {
      setting: "GECKODRIVER",
      names: ["geckodriver", `${CACHE}/geckodriver/bin/geckodriver`],
      install: fromCondaForge("geckodriver"),
    },
  ],
  latex: [{ setting: "PDFLATEX", names: ["pdflatex"], debian: "texlive-latex-base" }],
  workflows: [
    {
      setting: "ACTIONLINT",
      names: ["actionlint", `${CACHE}/actionlint/bin/actionlint`],
      install: fromCondaForge("actionlint"),
    },
  ],
  quarto: [
    {
      setting: "QUARTO",
      names: ["quarto", `${CACHE}/quarto/bin/quarto`],
      install: fromCondaForge("quarto"),
    },
  ],
};

function fromCondaForge(name) {
  return ["micromamba", "create", "-y", "-p", `${CACHE}/${name}`, "-c", "conda-forge", name];
}

const words = process.argv.slice(2);
const [option, group] = words[0].startsWith("--") ? words.shift().split("=") : [];
const usual = option === "--only" ? [] : [...GROUPS.commands, ...GROUPS.site];
const needs = [...usual, ...(GROUPS[group] ?? [])];
const missing = () => needs.filter((need) => !process.env[need.setting] && !find(...need.names));

const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
const run = (program, ...args) => spawnSync(program, args, options);
const packages = missing().flatMap((need) => need.debian ?? []);
if (packages.length > 0 && find("apt-get")) {
  const apt = isRoot ? ["apt-get"] : ["sudo", "-n", "apt-get"];
  run(...apt, "update", "-qq");
  run(...apt, "install", "-y", "-qq", "--no-install-recommends", ...packages);
}
for (const { install } of missing()) if (install && find(install[0])) run(...install);
if (missing().length > 0) {
  console.error("The tests need programs that were not found. Install each, or give its path:");
  for (const { setting, names, debian, install } of missing())
    console.error(
      `  ${names[0]} (${setting}): ${debian ? `sudo apt-get install ${debian}` : install.join(" ")}`,
    );
  console.error("For macOS and Windows, see docs/building.md.");
  process.exit(1);
}

const env = { ...process.env, WASM_BINDGEN_TEST_TIMEOUT: "600" };
for (const need of needs) env[need.setting] ||= find(...need.names);

// wasm-bindgen's test runner takes its browser from a file of capabilities.
const folder = fileURLToPath(new URL("../../target", import.meta.url));
const args = [
  "--disable-background-networking",
  "--disable-component-update",
  ...(isRoot ? ["--no-sandbox"] : []),
];
env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = join(folder, "webdriver.json");
mkdirSync(folder, { recursive: true });
if (env.CHROMIUM)
  writeFileSync(
    env.WASM_BINDGEN_TEST_WEBDRIVER_JSON,
    JSON.stringify({ "goog:chromeOptions": { binary: env.CHROMIUM, args } }),
  );

const [command, ...commandArguments] = words;
process.exit(spawnSync(command, commandArguments, { stdio: "inherit", env }).status ?? 1);
