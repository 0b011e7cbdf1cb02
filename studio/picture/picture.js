// Keeps the picture up to date, with one request under way at a time.

import { PATIENCE_MS } from "../common/history.js";
import { toast } from "../common/notices.js";
import { Refusal } from "../editor/refusal.js";
import { getPicture } from "../editor/requests.js";
import { overlay } from "./squares.js";
import { currentView, measure, paint, stage } from "./stage.js";
import { state, update, watch } from "../common/state.js";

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
  // The first picture waits for a link's document.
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
  const { doc } = state;
  const frame = await getPicture(doc, { step: state.step, view: currentView() }, signal);
  const { step, warnings, parts } = frame;
  overlay("parts").setAttribute(
    "d",
    parts.map(([x0, y0, x1, y1]) => `M${x0} ${y0}H${x1}V${y1}H${x0}z`).join(""),
  );
  paint(frame, doc === state.shown?.doc && step === state.shown.step);
  update({ shown: { doc, step, warnings, parts, page: frame.placement.page } });
}

export function setUpPicture() {
  watch(["doc", "step", "zoom", "center", "isConnected"], () => state.isConnected && refresh());
  watch(["pending"], () => (state.shown ? showBusy() : refresh()));
  new ResizeObserver(() => {
    measure();
    refresh();
  }).observe(stage);
}
