// Pointing at the picture with a mouse or with fingers.

import { clamp, find, place } from "../common/dom.js";
import { hideCursor } from "./keyboard.js";
import { readOut } from "./readout.js";
import { extendSketch, showSketch } from "./sketch.js";
import { onPage, panBy, stage, zoomBy } from "./stage.js";
import { currentTool, useTool } from "./tools.js";

/** @import {Pair} from "../editor/types.js" */

/** A press that moves less far is a click. All distances are in CSS pixels. */
const CLICK_SLOP = { mouse: 4, touch: 10 };
/** The wheel doubles the zoom over this distance. */
const WHEEL_DOUBLING = 300;
const WHEEL_LINE = 30;

const band = find("div", "band");

/** @type {{start: Pair, pans: boolean, hasMoved: boolean} | null} */
let press = null;
/** @type {Map<number, Pair>} Where each pointer that is down was last. */
const pointers = new Map();
let isSpaceHeld = false;

/**
 * @param {Pair} start
 * @param {Pair} end
 */
function showBand([x0, y0], [x1, y1]) {
  place(band, [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)]);
  band.hidden = false;
}

function release() {
  press = null;
  band.hidden = true;
  showSketch([]);
  stage.classList.remove("panning");
}

/**
 * @param {MouseEvent} event
 * @returns {Pair}
 */
function pointOf(event) {
  const { left, top } = stage.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/**
 * @param {Pair} a
 * @param {Pair} b
 */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (event.button > 1) return;
  pointers.set(event.pointerId, pointOf(event));
  stage.setPointerCapture(event.pointerId);
  hideCursor();
  release();
  const pans = !currentTool.spans || isSpaceHeld || event.button === 1;
  if (pointers.size === 1) press = { start: pointOf(event), pans, hasMoved: false };
}

/**
 * One of two fingers has moved. The picture follows both.
 * @param {Pair} from
 * @param {Pair} to
 * @param {Pair} other
 */
function pinch(from, to, other) {
  panBy([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
  const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
  zoomBy(factor, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
  if (!last || (press && !press.pans)) readOut(onPage(point));
  if (!last) return;
  pointers.set(event.pointerId, point);
  const other = [...pointers].find(([id]) => id !== event.pointerId);
  if (other) return pinch(last, point, other[1]);
  if (!press) return;
  press.hasMoved ||=
    distance(point, press.start) > CLICK_SLOP[event.pointerType === "touch" ? "touch" : "mouse"];
  if (!press.hasMoved) return;
  if (press.pans) panBy([point[0] - last[0], point[1] - last[1]]);
  else if (currentTool.option === "motif") extendSketch(onPage(point));
  else showBand(press.start, point);
  stage.classList.toggle("panning", press.pans);
}

/** @param {PointerEvent} event */
function onPointerEnd(event) {
  pointers.delete(event.pointerId);
  if (press && event.type === "pointerup" && event.button === 0 && !(press.pans && press.hasMoved)) {
    useTool(onPage(press.start), onPage(press.hasMoved ? pointOf(event) : press.start));
  }
  release();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const turned = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
  // A pinch on a touchpad comes as the wheel with Ctrl, in much smaller steps.
  const boosted = event.ctrlKey ? clamp(turned * 4, -100, 100) : turned;
  zoomBy(2 ** (-boosted / WHEEL_DOUBLING), pointOf(event));
}

export function setUpPointer() {
  stage.addEventListener("pointerdown", onPointerDown);
  // The second half of a double click does nothing. Its first half may have been on a card.
  stage.addEventListener(
    "mousedown",
    (event) => event.detail > 1 && press && (press.hasMoved = press.pans = true),
  );
  stage.addEventListener("pointermove", onPointerMove);
  stage.addEventListener("pointerup", onPointerEnd);
  stage.addEventListener("pointercancel", onPointerEnd);
  stage.addEventListener("toolchange", release);
  stage.addEventListener("wheel", onWheel, { passive: false });
  addEventListener("keydown", (event) => event.key === " " && (isSpaceHeld = true));
  addEventListener("keyup", (event) => event.key === " " && (isSpaceHeld = false));
}
