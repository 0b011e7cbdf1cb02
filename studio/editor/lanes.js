// Puts requests in order. Each lane does one at a time, so thumbnails and downloads never hold up the picture.

import { send } from "./transport.js";

/** @import {Job, Lane} from "./types.js" */

/** @type {Map<Lane, Promise<unknown>>} When each lane will be free. */
const ends = new Map();

/**
 * A cancelled job is rejected at once, and is not sent if it still waits.
 * @param {Job} job
 * @returns {Promise<ArrayBuffer>}
 */
export function schedule(job) {
  return new Promise((resolve, reject) => {
    job.signal?.addEventListener("abort", () => reject(job.signal?.reason));
    const start = () => (job.signal?.throwIfAborted(), send(job));
    ends.set(job.lane, Promise.resolve(ends.get(job.lane)).then(start).then(resolve, reject));
  });
}
