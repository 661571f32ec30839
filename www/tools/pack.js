// Packs a file as .lzma, and checks that the page's own decoder gets it back: node pack.js FILE

import { readFile, writeFile } from "node:fs/promises";
import { compress } from "lzma1";
import { unpack } from "../engine/lzma.js";

const [path] = process.argv.slice(2);
const bytes = await readFile(path);
const packed = compress(bytes, 7);
if (!bytes.equals(await unpack(packed)))
  throw new Error(`${path} does not unpack to what was packed`);
await writeFile(`${path}.lzma`, packed);
