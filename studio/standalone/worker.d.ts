// What the script from `wasm-bindgen` gives to worker.js, and what it takes from there.

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(request: string, body: Uint8Array): Uint8Array<ArrayBuffer>;
};

interface Window {
  reportProgress(progress: number): void;
}
