// The user's files by their ids. The browser keeps them from one visit to the next, if it can.

/** @type {Map<string, Promise<Blob | undefined>>} */
const atHand = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * Storage may be full or forbidden. Files then last only until a reload.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 */
async function inStore(use) {
  try {
    if (!database) {
      const opening = indexedDB.open("tromino");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      database = resultOf(opening);
    }
    return await resultOf(use((await database).transaction("files", "readwrite").objectStore("files")));
  } catch (error) {
    console.warn("cannot keep files", error);
    return undefined;
  }
}

/**
 * @param {string} id
 * @param {Blob} file
 */
export function shelve(id, file) {
  atHand.set(id, Promise.resolve(file));
  return inStore((store) => store.put(file, id));
}

/**
 * Those of the files that are here. The server has those of its own command line.
 * @param {string[]} ids
 */
export async function shelved(ids) {
  /** @type {Map<string, Blob>} */
  const files = new Map();
  for (const id of ids) {
    if (!atHand.has(id))
      atHand.set(
        id,
        inStore((store) => store.get(id)),
      );
    const file = await atHand.get(id);
    if (file) files.set(id, file);
  }
  return files;
}

/** @param {string[]} wanted */
export async function forgetAllBut(wanted) {
  for (const id of (await inStore((store) => store.getAllKeys())) ?? []) {
    if (!wanted.includes(`${id}`) && !atHand.has(`${id}`)) inStore((store) => store.delete(id));
  }
}
