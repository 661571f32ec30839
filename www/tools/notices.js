// The licences of all that is inside a built file, which must travel with it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, version: string, license: string, texts: string[] }} Part */

const www = fileURLToPath(new URL("..", import.meta.url));
const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");
const own = JSON.parse(read(www, "package.json"));
const MIT = read(www, "../LICENSE-MIT");

export const FONTS = ["@fontsource-variable/source-sans-3", "@fontsource/fraunces"];
/** @type {string} */
export const VERSION = own.version;
export const TITLE = `Bricks ${VERSION}. ${own.description}. Licence: ${own.license}.`;

/** Of a choice of licences, MIT is taken. Whatever else applies is kept. @param {string} folder @param {string} license */
function textsIn(folder, license) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  const offersMit = /MIT/.test(license) && names.some((name) => /MIT/i.test(name));
  return names
    .filter((name) => !offersMit || !/apache|zlib|boost/i.test(name))
    .map((name) => read(folder, name));
}

/** An npm package, and those that it brings in. @param {string} name @returns {Part[]} */
function npmParts(name) {
  const folder = join(www, "node_modules", name);
  const { version, license, dependencies = {} } = JSON.parse(read(folder, "package.json"));
  // These two are for a compiler and for a server.
  const inner = Object.keys(dependencies).filter((name) => !/^@types\/|ssr-dom-shim/.test(name));
  const part = { name, version, license, texts: textsIn(folder, license) };
  return [part, ...inner.flatMap(npmParts), ...(name === "reveal.js" ? [marked()] : [])];
}

/** The speaker view of reveal.js has this built in, without its notice. @returns {Part} */
function marked() {
  const texts = [mitOf("2018+, MarkedJS, and 2011-2018, Christopher Jeffrey")];
  return { name: "marked", version: "", license: "MIT", texts };
}

/**
 * The standard library, and the crates that are linked into one of ours. Macros and build scripts are not.
 * @param {string} root @param {string[]} targets @returns {Part[]}
 */
function crateParts(root, targets) {
  const platforms = targets.map((target) => `--filter-platform=${target}`);
  const options = ["--locked", "--format-version=1", ...platforms];
  const { packages, resolve } = JSON.parse(
    execFileSync("cargo", ["metadata", ...options], { cwd: www, encoding: "utf8", maxBuffer: 1e9 }),
  );
  /** @type {(list: any[]) => Map<string, any>} */
  const byId = (list) => new Map(list.map((item) => [item.id, item]));
  const [crates, nodes] = [byId(packages), byId(resolve.nodes)];
  const linked = new Set([...crates.values()].filter(({ name }) => name === root));
  for (const crate of linked) {
    for (const { pkg, dep_kinds: uses } of nodes.get(crate.id).deps) {
      const isMacro = crates.get(pkg).targets[0].kind.includes("proc-macro");
      const isNormal = uses.some((/** @type {{ kind: string | null }} */ use) => !use.kind);
      if (isNormal && !isMacro) linked.add(crates.get(pkg));
    }
  }
  const parts = [...linked]
    .filter(({ source }) => source)
    .map(({ name, version, license, authors, manifest_path: manifest }) => {
      const texts = textsIn(dirname(manifest), license);
      if (texts.length > 0) return { name, version, license, texts };
      if (!/MIT/.test(license)) throw new Error(`The crate ${name} has no text of its licence`);
      return {
        name,
        version,
        license,
        texts: [mitOf(authors.join(", ") || `The ${name} authors`)],
      };
    });
  const texts = [mitOf("The Rust Project Contributors")];
  return [
    { name: "The Rust standard library", version: "", license: "MIT OR Apache-2.0", texts },
    ...parts,
  ];
}

/** For a part that names the MIT licence and comes without its text. @param {string} holders */
function mitOf(holders) {
  return `Copyright (c) ${holders}\n\n${MIT.slice(MIT.indexOf("Permission"))}`;
}

/** @type {Part[]} What is in the engine and the elements. */
const SCRIPT_PARTS = [
  ...crateParts("bricks-wasm", ["wasm32-unknown-unknown"]),
  ...npmParts("lit"),
  // It has no file for its licence. It holds xzwasm, walloc, and xz-embedded, which is in the public domain.
  {
    ...npmParts("xz-decompress")[0],
    texts: [mitOf("Tim Perry; Steve Sanderson; 2020 Igalia, S.L.")],
  },
];

/** Each text stands once, under the parts that share it. @param {Part[]} parts */
function written(parts) {
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const { name, version, license, texts } of parts) {
    for (const text of texts.map((text) => text.replaceAll("\r", "").trim())) {
      const label = `${`${name} ${version}`.trim()} (${license})`;
      holders.set(text, (holders.get(text) ?? new Set()).add(label));
    }
  }
  return [...holders].map(([text, labels]) => `==== ${[...labels].join("\n==== ")}\n\n${text}`);
}

/** The notices of these npm packages alone. @param {string[]} names */
export function noticesOf(names) {
  return written(names.flatMap(npmParts)).join("\n\n");
}

/** @param {Part[]} parts */
function withOwnLicence(parts) {
  return `${[TITLE, MIT.trim(), "It holds these works of others.", ...written(parts)].join("\n\n")}\n`;
}

/** Bricks' own licence, and the notices of what its scripts hold. @param {string[]} [more] npm packages */
export function notices(more = []) {
  return withOwnLicence([...SCRIPT_PARTS, ...more.flatMap(npmParts)]);
}

/** The same for the wheel and the command, on any system. */
export function nativeNotices() {
  const targets = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];
  return withOwnLicence(crateParts("bricks-python", targets));
}

/** A comment of JavaScript or CSS. @param {string} text */
export function asComment(text) {
  return `/*! ${text.replaceAll("*/", "* /")} */`;
}
