// A curve that is drawn on the picture by hand, and becomes its motif.

import { handOver } from "../files/download.js";
import { take } from "../files/files.js";
import { state } from "../common/state.js";
import { toast } from "../common/notices.js";
import { overlay, spotAt } from "./squares.js";

const FILE = "curve.svg";

/** @type {number[][]} The points of the curve so far, across and down the page. */
let points = [];

/** @param {number[][]} curve */
export function showSketch(curve) {
  points = curve;
  overlay("sketch").setAttribute("d", points.length > 0 ? `M${points.join(" ")}` : "");
}

/** @param {number[]} point */
export function extendSketch(point) {
  showSketch([...points, point]);
}

/** The curve becomes a drawing with the shape of the picture's frame, which a motif fills. */
export async function finishSketch() {
  const [curve, page, spot] = [points, state.shown?.page, await spotAt([0.5, 0.5])];
  if (curve.length < 2 || !page || !spot) return;
  const inPixels = (/** @type {number[]} */ shares) =>
    shares.map((at, index) => (at * page[index % 2]).toFixed(1));
  const [left, top, right, bottom] = spot.bounds;
  const box = inPixels([left, top, right - left, bottom - top]).join(" ");
  const path = `<path fill="none" stroke="black" d="M${curve.map(inPixels).join(" ")}"/>`;
  const file = new File([`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${path}</svg>\n`], FILE);
  await take([file], "motif");
  toast(`The command calls your curve ${FILE}.`, () => handOver(file, FILE), "Save it");
}
