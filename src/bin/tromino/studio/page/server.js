// The requests that the page makes.

/** @import {Catalog, Description, Design, Frame, Pair, Problem, Spot, View} from "./types.js" */

/** Fires `lost` when the server does not answer, and `found` when it does. */
export const connection = new EventTarget();

class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/**
 * What to tell the user about a request that failed.
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  if (error instanceof Refusal) return error.problem;
  return { message: "the studio did not answer", hint: null, option: null };
}

/**
 * Whether the server answered that it cannot do this. Asking again would not help.
 * @param {unknown} error
 */
export function isRefusal(error) {
  return error instanceof Refusal;
}

/**
 * @param {string} name
 * @param {RequestInit} [options]
 */
async function request(name, options) {
  let response;
  try {
    response = await fetch(`api/${name}`, options);
    // Another run of the studio has taken the port.
    if (response.status === 403) throw new Error("the address is out of date");
  } catch (error) {
    if (!options?.signal?.aborted) connection.dispatchEvent(new Event("lost"));
    throw error;
  }
  connection.dispatchEvent(new Event("found"));
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  throw new Refusal(
    isJson ? await response.json() : { message: await response.text(), hint: null, option: null },
  );
}

/**
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
function post(name, body, signal) {
  const headers = { "content-type": "application/json" };
  return request(name, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/**
 * A parcel is bytes, then a note in JSON, then the note's length.
 * @param {Response} response
 */
async function openParcel(response) {
  const buffer = await response.arrayBuffer();
  const end = buffer.byteLength - 4;
  const start = end - new DataView(buffer).getUint32(end);
  const note = JSON.parse(new TextDecoder().decode(buffer.slice(start, end)));
  return { note, bytes: new Uint8ClampedArray(buffer, 0, start) };
}

/** @param {Response} response */
async function openFrame(response) {
  const { note, bytes } = await openParcel(response);
  return { ...note, pixels: new ImageData(bytes, note.placement.width) };
}

/** @returns {Promise<Catalog>} */
export async function getCatalog() {
  return (await request("catalog")).json();
}

/** @returns {Promise<number>} The share of the current download that is done. */
export async function getProgress() {
  return (await request("progress")).json();
}

/**
 * @param {Design} design
 * @param {number | null} step
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Frame & {step: number | null, description: Description}>}
 */
export async function getPicture(design, step, view, signal) {
  return openFrame(await post("picture", { document: design, step, view }, signal));
}

/**
 * @param {Design} design
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
export async function getThumbnail(design, view, signal) {
  return openFrame(await post("thumbnail", { document: design, view }, signal));
}

/**
 * @param {Design} design
 * @param {number | null} step
 * @param {Pair} point Across and down the page, from 0 to 1.
 * @returns {Promise<Spot | null>}
 */
export async function locate(design, step, point) {
  return (await post("locate", { document: design, step, point })).json();
}

/**
 * @param {Design} design
 * @returns {Promise<string[]>} The colors that have a plate, in hexadecimal.
 */
export async function getInks(design) {
  return (await post("inks", design)).json();
}

/**
 * @param {File} file
 * @returns {Promise<{id: string, purpose: string}>} The purpose is an option's name, or `recipe`.
 */
export async function upload(file) {
  return (
    await request(`upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file })
  ).json();
}

/**
 * @param {{document: Design, format: string, step: number | null, ink: string | null}} order
 * @param {AbortSignal} signal
 * @returns {Promise<{file: Blob, warnings: string[]}>}
 */
export async function getFile(order, signal) {
  const { note, bytes } = await openParcel(await post("download", order, signal));
  return { file: new Blob([bytes]), warnings: note.warnings };
}
