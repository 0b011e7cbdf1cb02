// The requests that the page makes of the library's editor.

import { shelve, shelved } from "./shelf.js";
import { send } from "./transport.js";

/** @import {Catalog, Description, Design, FileKind, Frame, Job, Offers, Problem, Spot, View} from "./types.js" */

/**
 * The answer is a parcel: bytes, then a note in JSON, then the note's length.
 * @param {string} name
 * @param {Blob | string | {document?: Design, [field: string]: unknown}} request
 * @param {Pick<Job, "signal" | "onProgress">} [watch]
 */
async function ask(name, request, watch) {
  const design = request instanceof Blob || typeof request === "string" ? undefined : request.document;
  const files = await shelved(Object.values(design?.files ?? {}));
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const buffer = await send({ name, body, files, ...watch });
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

/**
 * It is refused if the design makes no picture.
 * @param {Design} design
 * @returns {Promise<Description>}
 */
export async function describe(design) {
  return (await ask("describe", { document: design })).note;
}

/**
 * @param {Design} design
 * @param {number | null} step
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Frame & {step: number | null, warnings: Problem[]}>}
 */
export async function getPicture(design, step, view, signal) {
  return frameOf(await ask("picture", { document: design, step, view }, { signal }));
}

/**
 * @param {Design} design
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
export async function getThumbnail(design, view, signal) {
  return frameOf(await ask("thumbnail", { document: design, view }, { signal }));
}

/**
 * The square at a point, or else the nearest.
 * @param {Design} design
 * @param {number | null} step
 * @param {number[]} point Across and down the page, from 0 to 1.
 * @returns {Promise<Spot | null>}
 */
export async function locate(design, step, point) {
  return (await ask("locate", { document: design, step, point })).note;
}

/**
 * @param {Design} design
 * @returns {Promise<Record<string, Design>>} The design in each preset, by the preset's name.
 */
export async function getLooks(design) {
  return (await ask("looks", { document: design })).note;
}

/**
 * @param {string} words The arguments of `draw`.
 * @returns {Promise<Design>}
 */
export async function readLink(words) {
  return (await ask("link", words)).note;
}

/**
 * @param {Design} design
 * @param {number} base
 * @returns {Promise<Design>} The same picture, with rows and columns counted from `base`.
 */
export async function recount(design, base) {
  return (await ask("recount", { document: design, base })).note;
}

/**
 * @param {Design} design
 * @param {number | null} step
 * @returns {Promise<Offers>}
 */
export async function getOffers(design, step) {
  return (await ask("offers", { document: design, step })).note;
}

/**
 * @param {Blob} file
 * @returns {Promise<FileKind & {id: string}>}
 */
export async function upload(file) {
  const { id, kind } = (await ask("upload", file)).note;
  await shelve(id, file);
  return { id, ...kind };
}

/**
 * @param {{document: Design, format: string, step: number | null, ink: string | null}} order
 * @param {Pick<Job, "signal" | "onProgress">} watch
 * @returns {Promise<{file: Blob, warnings: Problem[]}>}
 */
export async function getFile(order, watch) {
  const { note, bytes } = await ask("download", order, watch);
  return { file: new Blob([bytes]), warnings: note.warnings };
}
