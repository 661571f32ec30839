// “Last move loses” is a tick box, and also a word of the notation. This keeps the two in step.

/** @typedef {{ text: string, is_misere: boolean, switched?: string | null }} Reading */

/**
 * Reads a game or a position that was typed. A tick outlasts the typing, unless the user only deleted
 * the word “misere”.
 * @template {Reading} Value
 * @param {(text: string) => Promise<Value>} read @param {string} text
 * @param {(Value & { isTicked?: boolean }) | undefined} before what the box last said
 * @returns {Promise<Value & { isTicked?: boolean }>} with `isTicked` if the tick alone made it misère
 */
export async function readKeepingMisere(read, text, before) {
  const typed = await read(text);
  if (!before?.is_misere || typed.is_misere || !typed.switched) return typed;
  if (!before.isTicked && before.switched === typed.text) return typed;
  return { ...(await read(typed.switched)), isTicked: true };
}
