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
 * @param {ArrayBuffer | string} body Never a `Blob`, which WebKit's workers cannot read in a page on disk.
 */
function answer(name, body) {
  return wasm_bindgen.answer(
    name,
    typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(body),
  );
}

/** @type {Promise<unknown> | undefined} */
let ready;

onmessage = async ({ data: { library, name, body, uploads } }) => {
  if (library) return (ready = wasm_bindgen({ module_or_path: library }));
  try {
    await ready;
    for (const file of uploads) answer("upload", file);
    lastReport = performance.now();
    const { buffer } = answer(name, body);
    postMessage({ response: buffer }, { transfer: [buffer] });
  } catch (error) {
    // Anything but a refusal leaves the library's memory in an unknown state.
    postMessage(typeof error === "string" ? { refusal: error } : { crash: String(error) });
  }
};
