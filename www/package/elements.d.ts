// The types of `bricks-explorer/elements`. The build adds each view's own, from attributes.json.

export { BricksError, load } from "./engine/api.js";

/** What an attribute can be set to. `null` removes it, and a boolean turns a switch on or off. */
export type AttributeValue = string | number | bigint | boolean | null | undefined;

export interface BricksElement extends HTMLElement {
  /** The attributes that a link needs to open this view as it is now. */
  readonly state: Record<string, string>;
  /** Every attribute has a member like these, which reads and sets it. */
  theme: "light" | "dark" | "system" | null;
  size: "normal" | "projector" | null;
  controls: string | null;
  show: string | null;
  get clicker(): string | null;
  set clicker(value: AttributeValue);
  /** Opens the Share dialog. */
  share(): void;
}

export type BricksChangeEvent = CustomEvent<{
  state: Record<string, string>;
  /** The names of the attributes that changed. */
  changed: string[];
}>;

/** The props of an element in React, given its own attributes and the props of a `div`. */
export type BricksProps<View, Attribute extends string, Div> = Omit<Div, Attribute | "ref"> &
  Partial<Record<Attribute | "clicker", AttributeValue>> &
  Partial<Pick<BricksElement, "theme" | "size" | "controls" | "show">> & {
    ref?: { current: View | null } | ((element: View | null) => void) | null;
    "onbricks-change"?: (event: BricksChangeEvent) => void;
  };

declare global {
  interface GlobalEventHandlersEventMap {
    "bricks-change": BricksChangeEvent;
  }
}
