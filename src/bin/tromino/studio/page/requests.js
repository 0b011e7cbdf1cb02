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
  throw new Refusal(
    isJson ? await response.json() : { message: await response.text(), hint: null, option: null },
  );
}

/**
 * Asks the library's editor. Its answer is a parcel: bytes, then a note in JSON, then the note's length.
 * @param {string} name
 * @param {object} body A file, or anything that JSON can hold.
 * @param {AbortSignal} [signal]
 */
async function ask(name, body, signal) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const buffer = await (await request(`api/${name}`, { method: "POST", body: sent, signal })).arrayBuffer();
  const end = buffer.byteLength - 4;
  const start = end - new DataView(buffer).getUint32(end);
  const note = JSON.parse(new TextDecoder().decode(buffer.slice(start, end)));
  return { note, bytes: new Uint8ClampedArray(buffer, 0, start) };
}

/** @param {Awaited<ReturnType<typeof ask>>} parcel */
function frameOf({ note, bytes }) {
  return { ...note, pixels: new ImageData(bytes, note.placement.width) };
}

/** @returns {Promise<Catalog>} */
export async function getCatalog() {
  return (await ask("catalog", {})).note;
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
  return frameOf(await ask("picture", { document: design, step, view }, signal));
}

/**
 * @param {Design} design
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
export async function getThumbnail(design, view, signal) {
  return frameOf(await ask("thumbnail", { document: design, view }, signal));
}

/**
 * @param {Design} design
 * @param {number | null} step
 * @param {Pair} point Across and down the page, from 0 to 1.
 * @returns {Promise<Spot | null>}
 */
export async function locate(design, step, point) {
  return (await ask("locate", { document: design, step, point })).note;
}

/**
 * @param {Design} design
 * @returns {Promise<string[]>} The colors that have a plate, in hexadecimal.
 */
export async function getInks(design) {
  return (await ask("inks", design)).note;
}

/**
 * @param {File} file
 * @returns {Promise<{id: string, purpose: string}>} The purpose is an option's name, or `recipe`.
 */
export async function upload(file) {
  return (await ask("upload", file)).note;
}

/**
 * @param {{document: Design, format: string, step: number | null, ink: string | null}} order
 * @param {AbortSignal} signal
 * @returns {Promise<{file: Blob, warnings: Problem[]}>}
 */
export async function getFile(order, signal) {
  const { note, bytes } = await ask("download", order, signal);
  return { file: new Blob([bytes]), warnings: note.warnings };
}
