// Keeps the picture up to date, with one request under way at a time.

import { toast } from "./notices.js";
import { Refusal } from "./refusal.js";
import { getPicture } from "./requests.js";
import { currentView, measure, paint, stage } from "./stage.js";
import { state, update, watch } from "./state.js";

/**
 * A request that is out of date may still finish within this time, since a drag would otherwise
 * show nothing until it ended. After that it is cancelled.
 */
const PATIENCE_MS = 300;

/** @type {{controller: AbortController, started: number} | null} */
let running = null;
let isOutOfDate = false;
let cancelTimer = 0;

function showBusy() {
  stage.ariaBusy = String(isOutOfDate || running !== null || state.pending.length > 0);
}

function refresh() {
  isOutOfDate = true;
  showBusy();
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
  // The first picture waits for a link's design.
  if (running || (!state.shown && (state.pending.length > 0 || !state.description))) return;
  while (isOutOfDate) {
    isOutOfDate = false;
    running = { controller: new AbortController(), started: performance.now() };
    await draw(running.controller.signal).catch((error) => error instanceof Refusal && toast(error.problem));
    clearTimeout(cancelTimer);
  }
  running = null;
  showBusy();
}

/** @param {AbortSignal} signal */
async function draw(signal) {
  const { design } = state;
  const frame = await getPicture(design, state.step, currentView(), signal);
  const { step, warnings } = frame;
  paint(frame, design === state.shown?.design && step === state.shown.step);
  update({ shown: { design, step, warnings, page: frame.placement.page } });
}

export function setUpPicture() {
  watch(["design", "step", "zoom", "center", "isConnected"], () => state.isConnected && refresh());
  watch(["pending"], () => (state.shown ? showBusy() : refresh()));
  new ResizeObserver(() => {
    measure();
    refresh();
  }).observe(stage);
}
