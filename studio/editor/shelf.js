// The user's files by their ids. The browser keeps them from one visit to the next, if it can.

import { recall, remember } from "../common/storage.js";

/** Another tab may need a file that this one does not, so a file stays this long after its last use. */
const KEPT_MS = 30 * 24 * 3600 * 1000;

/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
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
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 */
async function inStore(work) {
  try {
    if (!database) {
      const opening = indexedDB.open("tromino");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      database = resultOf(opening);
    }
    return await resultOf(work((await database).transaction("files", "readwrite").objectStore("files")));
  } catch (error) {
    console.warn("cannot keep files", error);
    return undefined;
  }
}

/** @returns {Record<string, number>} When each file was last used, in any tab. */
function lastUses() {
  return recall("localStorage", "file-uses") ?? {};
}

/**
 * @param {string} id
 * @param {Promise<ArrayBuffer | undefined>} file
 */
function use(id, file) {
  atHand.set(id, file);
  remember("localStorage", "file-uses", { ...lastUses(), [id]: Date.now() });
}

/**
 * @param {string} id
 * @param {ArrayBuffer} file
 */
export function shelve(id, file) {
  use(id, Promise.resolve(file));
  return inStore((store) => store.put(file, id));
}

/** @param {string} id */
async function stored(id) {
  const file = await inStore((store) => store.get(id));
  return file && new Blob([file]).arrayBuffer();
}

/**
 * Those of the files that are here. The server has those of its own command line.
 * @param {string[]} ids
 */
export async function shelved(ids) {
  /** @type {Map<string, ArrayBuffer>} */
  const files = new Map();
  for (const id of ids) {
    if (!atHand.has(id)) use(id, stored(id));
    const file = await atHand.get(id);
    if (file) files.set(id, file);
  }
  return files;
}

/** @param {string[]} wanted These stay, however long ago they were used. */
export async function forgetOldFiles(wanted) {
  const ids = (await inStore((store) => store.getAllKeys())) ?? [];
  const recent = Object.entries(lastUses()).filter(([, time]) => time > Date.now() - KEPT_MS);
  remember("localStorage", "file-uses", Object.fromEntries(recent));
  const kept = [...wanted, ...recent.map(([id]) => id)];
  ids.filter((id) => !kept.includes(`${id}`)).forEach((id) => inStore((store) => store.delete(id)));
}
