// Carries requests to the server of `tromino studio`. The studio in one file has standalone/transport.js instead.

import { Refusal } from "./refusal.js";

/** @import {Job} from "./types.js" */

const HEARTBEAT_MS = 2000;
const POLL_MS = 200;

/** Fires `lost` when the server does not answer, and `found` when it does. */
export const connection = new EventTarget();

/** @type {Set<string>} The ids of the files that the server has had from this page. */
const sent = new Set();

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  let response;
  try {
    response = await fetch(path, options);
    // Another run of the studio has taken the port.
    if (response.status === 403) throw new Error("the address is out of date");
  } catch (error) {
    if (!options?.signal?.aborted) connection.dispatchEvent(new Event("lost"));
    throw error;
  }
  connection.dispatchEvent(new Event("found"));
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  throw isJson ? new Refusal(await response.json()) : Refusal.saying(await response.text());
}

/** The share of the current download that is done. */
function progress() {
  return request("progress").then(
    (response) => response.json(),
    () => 0,
  );
}

/**
 * @param {Job} job
 * @returns {Promise<ArrayBuffer>}
 */
export async function send({ name, body, files, signal, onProgress }) {
  for (const [id, file] of files) {
    if (!sent.has(id)) await request("api/upload", { method: "POST", body: file, signal });
    sent.add(id);
  }
  const poll = onProgress && setInterval(() => progress().then(onProgress), POLL_MS);
  try {
    return await (await request(`api/${name}`, { method: "POST", body, signal })).arrayBuffer();
  } finally {
    clearInterval(poll);
  }
}

setInterval(progress, HEARTBEAT_MS);
