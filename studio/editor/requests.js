// The requests that the page makes of the library's editor.

import { schedule } from "./lanes.js";
import { shelve, shelved } from "./shelf.js";

/** @import {Catalog, Description, Document, Edit, FileKind, Frame, Job, Lane, Offers, Problem, Spot, View} from "./types.js" */

/** @typedef {{document?: Document, edits?: Edit[], answers?: Record<string, string>, [field: string]: unknown}} Query */

/** @type {{query: string, frame: Frame} | undefined} The picture that came with the last edit. */
let fresh;

/** @param {Edit} edit */
function idsIn(edit) {
  if ("id" in edit) return [edit.id];
  return Object.values("files" in edit ? edit.files : "document" in edit ? edit.document.files : {});
}

/**
 * A response is bytes, then JSON, then the JSON's length.
 * @param {Lane} lane
 * @param {string} name
 * @param {ArrayBuffer | string | Query} request
 * @param {Pick<Job, "signal" | "onProgress">} [watch]
 */
async function ask(lane, name, request, watch) {
  const query = request instanceof ArrayBuffer || typeof request === "string" ? {} : request;
  const ids = [
    ...Object.values({ ...query.answers, ...query.document?.files }),
    ...(query.edits ?? []).flatMap(idsIn),
  ];
  const body = request instanceof ArrayBuffer ? request : JSON.stringify(request);
  const buffer = await schedule({ lane, name, body, files: await shelved(ids), ...watch });
  const end = buffer.byteLength - 4;
  const start = end - new DataView(buffer).getUint32(end);
  const json = JSON.parse(new TextDecoder().decode(buffer.slice(start, end)));
  const bytes = new Uint8ClampedArray(buffer, 0, start);
  if (json?.frame) json.frame.pixels = new ImageData(bytes, json.frame.placement.width);
  return { json, bytes };
}

/** @returns {Promise<Catalog>} */
export async function getCatalog() {
  return (await ask("picture", "catalog", {})).json;
}

/**
 * It is refused if the edited document makes no picture. With a view, `getPicture` then needs no request.
 * @param {Document} doc
 * @param {Edit[]} edits
 * @param {{step: number | null, view: View}} [screen]
 * @param {AbortSignal} [signal]
 * @returns {Promise<{document: Document, description: Description, report: string[]}>}
 */
export async function apply(doc, edits, screen, signal) {
  const { json } = await ask("picture", "edit", { document: doc, edits, ...screen }, { signal });
  if (json.frame)
    fresh = { query: JSON.stringify({ document: json.document, ...screen }), frame: json.frame };
  return json;
}

/**
 * @param {Document} doc
 * @param {{step: number | null, view: View}} screen
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
export async function getPicture(doc, screen, signal) {
  const query = { document: doc, ...screen };
  if (fresh?.query === JSON.stringify(query)) return fresh.frame;
  return (await ask("picture", "picture", query, { signal })).json.frame;
}

/**
 * @param {Document} doc
 * @param {Edit[]} edits
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<{document: Document, frame: Frame}>}
 */
export async function getThumbnail(doc, edits, view, signal) {
  return (await ask("thumbnails", "thumbnail", { document: doc, edits, view }, { signal })).json;
}

/**
 * The square at a point, or else the nearest.
 * @param {Document} doc
 * @param {number | null} step
 * @param {number[]} point Across and down the page, from 0 to 1.
 * @returns {Promise<Spot | null>}
 */
export async function locate(doc, step, point) {
  return (await ask("picture", "locate", { document: doc, step, point })).json;
}

/**
 * @param {string} words The arguments of `draw`.
 * @returns {Promise<Document>} It may make no picture.
 */
export async function readLink(words) {
  return (await ask("picture", "link", words)).json;
}

/**
 * @param {Document} doc
 * @param {number | null} step
 * @returns {Promise<Offers>}
 */
export async function getOffers(doc, step) {
  return (await ask("picture", "offers", { document: doc, step })).json;
}

/**
 * @param {ArrayBuffer} file
 * @returns {Promise<FileKind & {id: string}>}
 */
export async function upload(file) {
  const { id, kind } = (await ask("picture", "upload", file)).json;
  await shelve(id, file);
  return { id, ...kind };
}

/**
 * @param {{document: Document, edits: Edit[], format: string, step: number | null, part: number | null, ink: string | null}} order
 * @param {Pick<Job, "signal" | "onProgress">} watch
 * @returns {Promise<{file: Blob, warnings: Problem[]}>}
 */
export async function getFile(order, watch) {
  const { json, bytes } = await ask("download", "download", order, watch);
  return { file: new Blob([bytes]), warnings: json.warnings };
}

/**
 * @param {Document} doc
 * @param {Record<string, string>} answers The id of each upload, by its name.
 * @returns {Promise<{rows: (string | null)[][], file: Blob}>}
 */
export async function getMarks(doc, answers) {
  const { json, bytes } = await ask("download", "marks", { document: doc, answers });
  return { rows: json, file: new Blob([bytes]) };
}
