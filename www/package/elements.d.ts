// The types of `bricks-explorer/elements`: what an element promises beyond its attributes.

export { BricksError, load } from "./engine/api.js";

export interface BricksElement extends HTMLElement {
  /** The attributes that a link needs to open this view as it is now. */
  readonly state: Record<string, string>;
  /** Every attribute has a member like these, which reads and sets it. */
  theme: "light" | "dark" | "system" | null;
  size: "normal" | "projector" | null;
  controls: string | null;
  show: string | null;
  /** Opens the Share dialog. */
  share(): void;
}

export type BricksChangeEvent = CustomEvent<{
  state: Record<string, string>;
  /** The names of the attributes that changed. */
  changed: string[];
}>;

declare global {
  interface HTMLElementTagNameMap {
    "bricks-mex": BricksElement;
    "bricks-heatmap": BricksElement;
    "bricks-play": BricksElement;
    "bricks-octal": BricksElement;
    "bricks-lab": BricksElement;
    "bricks-theorem": BricksElement;
    "bricks-wythoff": BricksElement;
    "bricks-word": BricksElement;
    "bricks-worksheet": BricksElement;
  }

  interface GlobalEventHandlersEventMap {
    "bricks-change": BricksChangeEvent;
  }
}
