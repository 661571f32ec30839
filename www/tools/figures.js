// Puts into the Python package what `bricks.show` needs, and the wheel's notices. It needs the site to be built.

import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { site, www } from "./bundle.js";
import { nativeNotices } from "./notices.js";

const folder = join(www, "../crates/bricks-python/python/bricks/figures");
await mkdir(folder, { recursive: true });
await copyFile(join(site, "bricks.js"), join(folder, "bricks.js"));
await copyFile(join(www, "package/attributes.json"), join(folder, "attributes.json"));
await writeFile(join(folder, "notices.txt"), nativeNotices());
