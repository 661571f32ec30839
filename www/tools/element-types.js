// Writes the type of each element. A member reads as text and is set to more, which no mapped type can say.

import { readFile } from "node:fs/promises";

const read = (/** @type {string} */ name) =>
  readFile(new URL(`../package/${name}`, import.meta.url), "utf8");

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {[string, string[]]} view its name and its attributes */
function typesOf([view, attributes]) {
  const [type, members] = [camelCase(`-bricks-${view}-element`), attributes.map(camelCase)];
  const props = [...new Set([...attributes, ...members])].map((name) => `"${name}"`).join(" | ");
  const accessors = members.map(
    (name) => `  get ${name}(): string | null;\n  set ${name}(value: AttributeValue);`,
  );
  // Where React is not installed, its part is passed over.
  return `
export interface ${type} extends BricksElement {
${accessors.join("\n")}
}

declare global {
  interface HTMLElementTagNameMap {
    "bricks-${view}": ${type};
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "bricks-${view}": BricksProps<${type}, ${props}, IntrinsicElements extends { div: infer Div } ? Div : unknown>;
    }
  }
}
`;
}

export async function elementTypes() {
  const views = Object.entries(JSON.parse(await read("attributes.json")));
  return (await read("elements.d.ts")) + views.map(typesOf).join("");
}
