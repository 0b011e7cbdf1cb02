// Pointing at the picture, with a mouse or with the arrow keys.

import { clamp, find, place } from "./dom.js";
import { locate } from "./server.js";
import { middle, onPage, panBy, stage, zoomBy } from "./stage.js";
import { state } from "./state.js";
import { currentTool, named } from "./tools.js";

/** @import {Pair} from "./types.js" */

/** A press that moves less far is a click. All distances are in CSS pixels. */
const CLICK_SLOP = 4;
const KEY_STEP = 12;
const LONG_KEY_STEP = 60;
/** The wheel doubles the zoom over this distance. */
const WHEEL_DOUBLING = 300;
const WHEEL_LINE = 30;

/** @type {Record<string, Pair | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const band = find("div", "band");
const crosshair = find("div", "crosshair");

/** @type {{start: Pair, last: Pair, pans: boolean, hasMoved: boolean} | null} */
let press = null;
let isSpaceHeld = false;
/** @type {Pair | null} Where the keyboard points. */
let cursor = null;
/** @type {Pair | null} Where the keyboard began a block or an arrow. */
let anchor = null;
/** @type {Pair | null} The point that the readout should describe next. */
let hovered = null;
let isReadingOut = false;

/** @param {Pair} point */
async function spotAt(point) {
  const { shown } = state;
  return shown && locate(shown.design, shown.step, onPage(point)).catch(() => null);
}

/**
 * @param {Pair} start
 * @param {Pair} end
 */
async function useTool(start, end) {
  const tool = currentTool;
  const [from, to] = await Promise.all([spotAt(start), spotAt(end)]);
  if (from && to) tool.apply(from, to);
}

/**
 * Says which square and tile lie at a point.
 * @param {Pair} point
 */
async function readOut(point) {
  hovered = point;
  if (isReadingOut) return;
  isReadingOut = true;
  while (hovered) {
    const asked = spotAt(hovered);
    hovered = null;
    const spot = await asked;
    const tile = spot?.tile ? ` · tile ${spot.tile.number} · level ${spot.tile.level}` : "";
    find("span", "readout").textContent = spot ? `Square ${named(spot.square)}${tile}` : "";
  }
  isReadingOut = false;
}

/**
 * @param {Pair} start
 * @param {Pair} end
 */
function showBand([x0, y0], [x1, y1]) {
  place(band, [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)]);
  band.hidden = false;
}

function release() {
  press = anchor = null;
  band.hidden = true;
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

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (event.button > 1) return;
  const start = pointOf(event);
  press = {
    start,
    last: start,
    pans: !currentTool.spans || isSpaceHeld || event.button === 1,
    hasMoved: false,
  };
  crosshair.hidden = true;
  stage.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const [x, y] = pointOf(event);
  if (!press?.pans) readOut([x, y]);
  if (!press) return;
  press.hasMoved ||= Math.hypot(x - press.start[0], y - press.start[1]) > CLICK_SLOP;
  if (!press.hasMoved) return;
  if (press.pans) panBy([x - press.last[0], y - press.last[1]]);
  else showBand(press.start, [x, y]);
  stage.classList.toggle("panning", press.pans);
  press.last = [x, y];
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (press && event.button === 0 && !(press.pans && press.hasMoved)) useTool(press.start, press.last);
  release();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const distance = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
  // A pinch on a touchpad comes as the wheel with Ctrl, in much smaller steps.
  const boosted = event.ctrlKey ? clamp(distance * 4, -100, 100) : distance;
  zoomBy(2 ** (-boosted / WHEEL_DOUBLING), pointOf(event));
}

/**
 * At the edge of the stage, the picture moves instead.
 * @param {number[]} distance
 */
function moveCursor([dx, dy]) {
  const [x, y] = cursor ?? middle();
  cursor = [
    clamp(x + dx, KEY_STEP, stage.clientWidth - KEY_STEP),
    clamp(y + dy, KEY_STEP, stage.clientHeight - KEY_STEP),
  ];
  if (cursor[0] !== x + dx || cursor[1] !== y + dy) panBy([cursor[0] - x - dx, cursor[1] - y - dy]);
  place(crosshair, [...cursor, 0, 0]);
  crosshair.hidden = false;
  if (anchor) showBand(anchor, cursor);
  readOut(cursor);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const direction = ARROWS[event.key];
  const point = cursor ?? middle();
  if (direction) {
    moveCursor(direction.map((sign) => sign * (event.shiftKey ? LONG_KEY_STEP : KEY_STEP)));
  } else if (event.key === "Enter" && event.shiftKey && currentTool.spans) {
    anchor = point;
  } else if (event.key === "Enter") {
    useTool(anchor ?? point, point);
    release();
  } else if (event.key === "Escape") {
    release();
  } else {
    return;
  }
  event.preventDefault();
}

export function setUpPointer() {
  stage.addEventListener("pointerdown", onPointerDown);
  stage.addEventListener("pointermove", onPointerMove);
  stage.addEventListener("pointerup", onPointerUp);
  stage.addEventListener("pointercancel", release);
  stage.addEventListener("toolchange", release);
  stage.addEventListener("wheel", onWheel, { passive: false });
  stage.addEventListener("keydown", onKeyDown);
  stage.addEventListener("focus", () => stage.matches(":focus-visible") && moveCursor([0, 0]));
  stage.addEventListener("blur", () => (crosshair.hidden = true));
  addEventListener("keydown", (event) => event.key === " " && (isSpaceHeld = true));
  addEventListener("keyup", (event) => event.key === " " && (isSpaceHeld = false));
}
