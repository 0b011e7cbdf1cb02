// Keeps the picture up to date, with one request under way at a time.

import { getPicture, isRefusal, problemOf } from "./server.js";
import { currentView, measure, paint, stage } from "./stage.js";
import { state, update, watch } from "./state.js";

/** @import {Design} from "./types.js" */

/**
 * A request that is out of date may still finish within this time, since a drag would otherwise
 * show nothing until it ended. After that it is cancelled.
 */
const PATIENCE_MS = 300;

/** @type {{controller: AbortController, started: number} | null} */
let running = null;
let isOutOfDate = false;
let cancelTimer = 0;

function refresh() {
  isOutOfDate = true;
  if (!running) {
    // Other changes of the same moment go into the same request.
    queueMicrotask(drawUntilCurrent);
    return;
  }
  const { controller, started } = running;
  clearTimeout(cancelTimer);
  cancelTimer = setTimeout(() => controller.abort(), started + PATIENCE_MS - performance.now());
}

async function drawUntilCurrent() {
  if (running) return;
  stage.ariaBusy = "true";
  while (isOutOfDate) {
    isOutOfDate = false;
    running = { controller: new AbortController(), started: performance.now() };
    await draw(running.controller.signal);
    clearTimeout(cancelTimer);
  }
  running = null;
  stage.ariaBusy = "false";
}

/** @param {AbortSignal} signal */
async function draw(signal) {
  const { design, shown } = state;
  try {
    await drawDesign(design, signal);
    update({ problem: null });
  } catch (error) {
    if (!isRefusal(error) || design !== state.design) return;
    update({ problem: problemOf(error) });
    // The last good picture stays, and follows the zoom.
    if (shown) await drawDesign(shown.design, signal).catch(() => {});
  }
}

/**
 * @param {Design} design
 * @param {AbortSignal} signal
 */
async function drawDesign(design, signal) {
  const frame = await getPicture(design, state.step, currentView(), signal);
  const { step, description } = frame;
  paint(frame, design === state.shown?.design && step === state.shown.step);
  update({ shown: { design, step, description, page: frame.placement.page } });
}

export function setUpPicture() {
  watch(["design", "step", "zoom", "center", "isConnected"], () => state.isConnected && refresh());
  new ResizeObserver(() => {
    measure();
    refresh();
  }).observe(stage);
}
