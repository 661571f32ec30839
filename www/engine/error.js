/** @typedef {{ start: number, end: number }} Span A place in a string, as `slice` takes it. */
/** @typedef {{ kind: string, message: string, span: Span | null }} Refusal */

/** Bad input or, with the kind `engine`, a failure to run at all. */
export class BricksError extends Error {
  /**
   * @param {string} kind `syntax`, `invalid`, `limit`, `arithmetic` or `engine`
   * @param {string} message
   * @param {Span | null} [span] the part of the input at fault
   */
  constructor(kind, message, span = null) {
    super(message);
    this.name = "BricksError";
    this.kind = kind;
    this.span = span;
  }
}
