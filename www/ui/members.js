// Gives an element a member for each of its attributes. React and Vue set the member where there is
// one, so a member of that name must not mean anything else.

/** For these, `false` says more than no attribute does. */
const SWITCHES = ["autoplay", "build", "clicker", "hint", "misere", "predict", "solution"];

/** @param {string} name @param {unknown} value @returns {string | null} */
function asAttribute(name, value) {
  if (typeof value === "boolean" && SWITCHES.includes(name)) return value ? "on" : "off";
  if (value === true) return "";
  return value === false || value === null || value === undefined ? null : String(value);
}

/** @param {typeof HTMLElement & { observedAttributes: string[] }} kind */
export function reflectAttributes(kind) {
  for (const name of new Set(kind.observedAttributes)) {
    if (name in HTMLElement.prototype) continue;
    if (name in kind.prototype) throw new Error(`“${name}” is an attribute and another member`);
    /** @type {PropertyDescriptor & ThisType<HTMLElement>} */
    const member = {
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        const text = asAttribute(name, value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    };
    const camelCase = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    Object.defineProperty(kind.prototype, camelCase, member);
  }
}
