// Carries requests to the library in workers. `cargo xtask page` puts this in place of the server's transport.

import { find } from "../common/dom.js";
import { Refusal } from "../editor/refusal.js";

/** @import {Job, Lane} from "../editor/types.js" */

/** A new worker must decode photographs again, so a cancelled job gets this long to end by itself. */
const GRACE_MS = 1500;

/** It never fires, since workers do not go away. */
export const connection = new EventTarget();

/** @param {string} id An element whose text is a `data:` address. */
async function embedded(id) {
  return (await fetch(find("script", id).text)).blob();
}

const script = URL.createObjectURL(await embedded("worker-script"));
const unpacked = (await embedded("worker-module")).stream().pipeThrough(new DecompressionStream("gzip"));
const library = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());

/** @type {Map<Lane, {worker: Worker, sent: Set<string>}>} Each lane's worker, and the ids of the files that it has. */
const workers = new Map();

/** @param {Lane} lane */
function start(lane) {
  const started = { worker: new Worker(script), sent: new Set() };
  started.worker.postMessage({ library });
  workers.set(lane, started);
  return started;
}

/**
 * @param {Job} job
 * @returns {Promise<ArrayBuffer>}
 */
export function send({ lane, name, body, files, signal, onProgress }) {
  const { worker, sent } = workers.get(lane) ?? start(lane);
  const uploads = [...files].filter(([id]) => !sent.has(id));
  uploads.forEach(([id]) => sent.add(id));
  worker.postMessage({ name, body, uploads: uploads.map(([, bytes]) => bytes) });

  let isDone = false;
  return new Promise((resolve, reject) => {
    const fail = () => {
      if (isDone) return;
      isDone = true;
      worker.terminate();
      workers.delete(lane);
      reject(Refusal.saying("the browser ran out of memory, or tromino failed", "run the command for it"));
    };
    signal?.addEventListener("abort", () => setTimeout(fail, GRACE_MS));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if ("progress" in data) return onProgress?.(data.progress);
      if ("crash" in data) return fail();
      isDone = true;
      if ("response" in data) resolve(data.response);
      else reject(new Refusal(JSON.parse(data.refusal)));
    };
  });
}
