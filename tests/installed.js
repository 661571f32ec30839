// The npm package, installed from its tarball into an empty folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject } from "./support.js";

export const { name, version } = JSON.parse(readFileSync(inProject("www/package.json")));

export function install() {
  const folder = mkdtempSync(join(tmpdir(), "bricks-package-"));
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write("package.json", `{ "type": "module" }`);
  run("npm", "install", "--offline", "--no-audit", inProject(`dist/${name}-${version}.tgz`));
  return { folder, run, write, remove: () => rmSync(folder, { recursive: true }) };
}
