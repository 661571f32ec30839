// What the tests share, with a browser or without.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export { expect } from "@playwright/test";

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const BRICKS = inProject("target/debug/bricks");
const OUTPUT = { encoding: "utf8", maxBuffer: 2 ** 28 };
export const bricks = (args, input) => execFileSync(BRICKS, args, { ...OUTPUT, input });

/** The entries of every file in a folder of tests/stored. */
export const stored = (folder) =>
  readdirSync(inProject(`tests/stored/${folder}`)).flatMap((name) =>
    JSON.parse(readFileSync(inProject(`tests/stored/${folder}/${name}`))),
  );

/** What the command prints with `--json`. A refuted or undecided claim is an answer too. */
export function json(...args) {
  const { stdout, stderr } = spawnSync(BRICKS, [...args, "--json"], OUTPUT);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** A seeded generator of whole numbers below a bound. */
export function randomFrom(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** The size of one of the site's files, gzipped as a static host sends it. */
export const kilobytes = (name) =>
  gzipSync(readFileSync(inProject(`dist/site/${name}`))).length / 1000;
