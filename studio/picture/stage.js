// Where the page lies on the screen: painting, zooming and panning.

import { clamp, find, place } from "../common/dom.js";
import { state, update, watch } from "../common/state.js";

/** @import {Frame, Pair, Placement, View} from "../editor/types.js" */

const MIN_ZOOM = 0.25;
/** Any page can be enlarged this many times, and until one of its pixels covers this many. */
const MAX_ZOOM = 16;
export const ZOOM_STEP = 1.5;

export const stage = find("div", "stage");
const paper = find("div", "paper");
/** The part of the page that was last drawn. */
const detail = find("canvas", "picture");
/** The whole page, which fills the gaps round the detail until the next frame comes. */
const backdrop = find("canvas", "backdrop");

/** @type {Placement | null} */
let placement = null;

/** In CSS pixels. Measuring at every use would make the browser lay the page out each time. */
let stageSize = [stage.clientWidth, stage.clientHeight];

/** Call this when the stage has changed its size. */
export function measure() {
  stageSize = [stage.clientWidth, stage.clientHeight];
  layOut();
}

/** In CSS pixels, round a page that fits. */
function padding() {
  return Math.min(...stageSize) < 500 ? 10 : 28;
}

/** @returns {View} */
export function currentView() {
  const [width, height] = stageSize.map((side) => Math.floor(side * devicePixelRatio));
  return { width, height, padding: padding() * devicePixelRatio, zoom: state.zoom, center: state.center };
}

/** Screen pixels to one of the page's, at a zoom of 1. */
function fitScale() {
  const { width, height, padding } = currentView();
  const [pageWidth, pageHeight] = placement?.page ?? [1, 1];
  return Math.min(
    Math.max(width - 2 * padding, 1) / pageWidth,
    Math.max(height - 2 * padding, 1) / pageHeight,
  );
}

/**
 * As in view.rs, a pixel that the page only partly covers is left off.
 * @param {number} length
 */
function wholePixels(length) {
  return Math.floor(length + 0.01);
}

/** The page's left, top, width and height on the stage, in CSS pixels. It rounds as the editor does. */
function paperBox() {
  const view = currentView();
  const [width, height] = (placement?.page ?? [1, 1]).map((side) => side * fitScale() * view.zoom);
  const left = -Math.round(view.center[0] * width - view.width / 2);
  const top = -Math.round(view.center[1] * height - view.height / 2);
  return [left, top, wholePixels(width), wholePixels(height)].map((length) => length / devicePixelRatio);
}

function layOut() {
  if (!placement) return;
  const scale = fitScale() * state.zoom;
  const stretch = scale / placement.scale / devicePixelRatio;
  const drawn = [placement.left, placement.top, placement.width, placement.height];
  place(paper, paperBox());
  place(
    detail,
    drawn.map((length) => length * stretch),
  );
  find("button", "zoom-level").textContent = `${(scale * 100).toFixed(scale < 0.1 ? 1 : 0)}%`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} pixels
 */
export function putPixels(canvas, pixels) {
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
    Object.assign(canvas, { width: pixels.width, height: pixels.height });
  }
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
}

/** @param {Placement} frame */
function isWhole({ page, scale, width, height }) {
  return width >= wholePixels(page[0] * scale) && height >= wholePixels(page[1] * scale);
}

/**
 * @param {Frame} frame
 * @param {boolean} isSamePicture Whether only the view has changed since the last frame.
 */
export function paint(frame, isSamePicture) {
  if (!isSamePicture || isWhole(frame.placement)) {
    backdrop.hidden = true;
  } else if (placement && isWhole(placement)) {
    Object.assign(backdrop, { width: detail.width, height: detail.height, hidden: false });
    backdrop.getContext("2d")?.drawImage(detail, 0, 0);
  }
  placement = frame.placement;
  putPixels(detail, frame.pixels);
  paper.hidden = false;
  find("span", "page-size").textContent = `${placement.page.join(" × ")} px`;
  layOut();
}

/**
 * How far across and down the page a point of the stage lies.
 * @param {Pair} point In CSS pixels.
 * @returns {Pair}
 */
export function onPage([x, y]) {
  const [left, top, width, height] = paperBox();
  return [(x - left) / width, (y - top) / height];
}

/** @returns {Pair} */
export function middle() {
  return [stage.clientWidth / 2, stage.clientHeight / 2];
}

/**
 * @param {number} zoom
 * @param {number[]} center
 */
function look(zoom, center) {
  // A page that fits stays in the middle, and a larger one can be moved until an edge is there.
  const slack = clamp(zoom - 1, 0, 0.5);
  const [x, y] = center.map((share) => clamp(share, 0.5 - slack, 0.5 + slack));
  update({ zoom, center: [x, y] });
}

/**
 * @param {number} factor
 * @param {Pair} [point] The point of the stage that stays where it is.
 */
export function zoomBy(factor, point = middle()) {
  const actualSize = 1 / fitScale();
  const zoom = clamp(state.zoom * factor, Math.min(MIN_ZOOM, actualSize), MAX_ZOOM * Math.max(1, actualSize));
  const shrink = state.zoom / zoom;
  look(
    zoom,
    onPage(point).map((fixed, axis) => fixed + (state.center[axis] - fixed) * shrink),
  );
}

/** @param {Pair} distance In CSS pixels. */
export function panBy([x, y]) {
  const [, , width, height] = paperBox();
  look(state.zoom, [state.center[0] - x / width, state.center[1] - y / height]);
}

/** @param {number[]} point Across and down the page. */
export function bringIntoSight(point) {
  const [left, top, width, height] = paperBox();
  const [x, y] = [left + point[0] * width, top + point[1] * height];
  const [inX, inY] = [x, y].map((at, axis) => clamp(at, padding(), stageSize[axis] - padding()));
  if (inX !== x || inY !== y) panBy([inX - x, inY - y]);
}

export function zoomToFit() {
  look(1, [0.5, 0.5]);
}

/** One pixel of the screen for each of the file's. */
export function zoomToPixels() {
  zoomBy(1 / (fitScale() * state.zoom));
}

export function setUpStage() {
  watch(["zoom", "center"], layOut);
  find("button", "zoom-in").onclick = () => zoomBy(ZOOM_STEP);
  find("button", "zoom-out").onclick = () => zoomBy(1 / ZOOM_STEP);
  find("button", "zoom-fit").onclick = zoomToFit;
  find("button", "zoom-level").onclick = zoomToPixels;
}
