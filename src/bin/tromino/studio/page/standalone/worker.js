// Runs in a worker, after the script that `wasm-bindgen` generates, and answers one request at a time.

/* global wasm_bindgen */

const PROGRESS_MS = 100;

let lastReport = 0;

/**
 * The library calls this.
 * @param {number} progress
 */
self.reportProgress = (progress) => {
  if (performance.now() - lastReport < PROGRESS_MS) return;
  lastReport = performance.now();
  postMessage({ progress });
};

/**
 * @param {string} name
 * @param {Blob | string} body
 */
async function answer(name, body) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : await body.arrayBuffer();
  return wasm_bindgen.answer(name, new Uint8Array(bytes));
}

/** @type {Promise<unknown> | undefined} */
let ready;

onmessage = async ({ data: { library, name, body, uploads } }) => {
  if (library) return (ready = wasm_bindgen({ module_or_path: library }));
  try {
    await ready;
    for (const file of uploads) await answer("upload", file);
    lastReport = performance.now();
    const { buffer } = await answer(name, body);
    postMessage({ parcel: buffer }, { transfer: [buffer] });
  } catch (error) {
    // Anything but a refusal leaves the library's memory in an unknown state.
    postMessage(typeof error === "string" ? { refusal: error } : { crash: String(error) });
  }
};
