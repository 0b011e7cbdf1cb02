// Carries requests to the library in workers. `cargo xtask page` puts this in place of the server's transport.

import { find } from "../dom.js";
import { Refusal } from "../refusal.js";

/** @import {Job} from "../types.js" */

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

/** A worker for one sort of work, so that thumbnails and downloads never hold up the picture. */
class Lane {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Set<string>} The ids of the files that the worker has. */
  #sent = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Job} job
   * @returns {Promise<ArrayBuffer>}
   */
  run(job) {
    return new Promise((resolve, reject) => {
      job.signal?.addEventListener("abort", () => reject(job.signal?.reason));
      this.#queue = this.#queue.then(() => this.#work(job)).then(resolve, reject);
    });
  }

  /**
   * @param {Job} job
   * @returns {Promise<ArrayBuffer>}
   */
  #work({ name, body, files, signal, onProgress }) {
    signal?.throwIfAborted();
    const worker = this.#worker ?? this.#start();
    const uploads = [...files].filter(([id]) => !this.#sent.has(id));
    uploads.forEach(([id]) => this.#sent.add(id));
    worker.postMessage({ name, body, uploads: uploads.map(([, file]) => file) });

    let isDone = false;
    return new Promise((resolve, reject) => {
      const fail = () => {
        if (isDone) return;
        worker.terminate();
        this.#worker = null;
        reject(Refusal.saying("the browser ran out of memory, or tromino failed", "run the command for it"));
      };
      signal?.addEventListener("abort", () => setTimeout(fail, GRACE_MS));
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        if ("progress" in data) return onProgress?.(data.progress);
        if ("crash" in data) return fail();
        isDone = true;
        if ("parcel" in data) resolve(data.parcel);
        else reject(new Refusal(JSON.parse(data.refusal)));
      };
    });
  }

  #start() {
    this.#sent.clear();
    this.#worker = new Worker(script);
    this.#worker.postMessage({ library });
    return this.#worker;
  }
}

const [pictures, thumbnails, downloads] = [new Lane(), new Lane(), new Lane()];

/** @param {Job} job */
export function send(job) {
  if (job.name === "download") return downloads.run(job);
  return (job.name === "thumbnail" ? thumbnails : pictures).run(job);
}
