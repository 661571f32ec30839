// Lists that no link can hold are kept in the browser's database, which alone has room for them.

const KEPT = "tab.";
const STORE = "lists";
const KEPT_FOR_MS = 7 * 24 * 3600 * 1000;

/** @type {Map<string, string>} Those that the database refused, as it does when full or in a sandbox. */
const inMemory = new Map();

/** Whether a `list` attribute only names a list, which other people then lack. @param {string | null} list */
export const isKept = (list) => list?.startsWith(KEPT) ?? false;

/** Whether a kept list would outlast a reload. @param {string} name */
export const isSafe = (name) => !inMemory.has(name);

/** Names sort by age, so that the old ones are one range. @param {number} time */
const nameAt = (time) => KEPT + time.toString(36);

/** @template Result @param {(store: IDBObjectStore) => IDBRequest<Result>} use @returns {Promise<Result>} */
function inStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("bricks");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      store.delete(IDBKeyRange.upperBound(nameAt(Date.now() - KEPT_FOR_MS)));
      const request = use(store);
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Gives each text a name of its own, since Back may return to any of them. @param {string} text */
export async function keepList(text) {
  const name = `${nameAt(Date.now())}.${Math.random().toString(36).slice(2)}`;
  await inStore((store) => store.put(text, name)).catch(() => inMemory.set(name, text));
  return name;
}

/** @param {string} name @returns {Promise<string>} */
export async function keptList(name) {
  const text = inMemory.get(name) ?? (await inStore((store) => store.get(name)).catch(() => {}));
  if (text !== undefined) return text;
  throw new Error(
    "This link’s list was too long to put in it, and this browser does not have it. Open the list’s file.",
  );
}
