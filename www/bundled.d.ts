// What tools/bundle.js supplies.

/** A hash of all that the scripts are made from, which tells one deployment from another. */
declare const BUILD: string;

declare module "bricks:wasm" {
  /** The wasm module, packed by xz and in base64. */
  const packed: string;
  export default packed;
}

declare module "bricks:measures" {
  /** The core's table of measures, which the page needs before any worker has started. */
  const measures: import("./generated/bindings.js").Declaration[];
  export default measures;
}

declare module "bricks:glossary" {
  /** The entries of docs/glossary.md. The first name is the term, and the `link` starts at its `#`. */
  const entries: { names: string[]; definition: string; example: string; link: string }[];
  export default entries;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "bricks:laws" {
  /** The core's table of laws, which the page also needs before any worker has started. */
  const laws: import("./generated/bindings.js").LabLaw[];
  export default laws;
}

declare module "bricks:verifier" {
  /** The source of verify.py. */
  const source: string;
  export default source;
}

declare module "bricks:worker" {
  /** The source of engine/worker.js as one classic script. */
  const source: string;
  export default source;
}

declare module "*.css" {
  const styles: import("lit").CSSResult;
  export default styles;
}
