// The browser's storage, which may be full or forbidden. The studio works without it.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`tromino-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`tromino-${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`cannot keep the ${key}`, error);
  }
}
