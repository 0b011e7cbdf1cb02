// The bar that scrubs through steps, motion or pages, and plays them.

import { find } from "../common/dom.js";
import { state, update, watch } from "../common/state.js";

/** Steps have no pace of their own on the screen. */
const STEPS_A_SECOND = 2;

const slider = find("input", "step");
const play = find("button", "play");

/** @type {{time: number, step: number} | null} Where playing began. */
let playing = null;

/** Frames that take too long are skipped, so the pace is true. */
function advance() {
  const { description, shown, step, screen } = state;
  if (!playing || !description) return;
  const isReady = screen === "design" && (shown?.step ?? null) === step && !find("dialog", "download").open;
  const passed = ((performance.now() - playing.time) / 1000) * (description.fps ?? STEPS_A_SECOND);
  if (isReady) update({ step: (playing.step + Math.floor(passed)) % description.steps });
  requestAnimationFrame(advance);
}

/** @param {boolean} plays */
function setPlaying(plays) {
  const wasPlaying = playing !== null;
  playing = plays ? { time: performance.now(), step: state.step ?? 0 } : null;
  play.textContent = plays ? "Pause" : "Play";
  if (plays && !wasPlaying) requestAnimationFrame(advance);
}

function show() {
  const { steps: count = 1, fps = null, hasPages = false } = state.description ?? {};
  const step = state.step ?? state.shown?.step ?? (fps ? 0 : null);
  const all = find("button", "all-steps");
  find("div", "steps").hidden = count < 2;
  find("label", "step-label").textContent = hasPages ? "Page" : fps ? "Frame" : "Step";
  slider.max = String(count);
  slider.value = String(step === null ? count : step + 1);
  Object.assign(all, { hidden: fps !== null || hasPages, ariaPressed: String(step === null) });
  find("span", "step-name").textContent = step === null ? `${count} steps` : `${slider.value} of ${count}`;
}

export function setUpSteps() {
  const goTo = (/** @type {number | null} */ step) => (setPlaying(false), update({ step }));
  slider.oninput = () => goTo(slider.valueAsNumber - 1);
  find("button", "all-steps").onclick = () => goTo(state.step === null ? slider.valueAsNumber - 1 : null);
  play.onclick = () => setPlaying(!playing);
  watch(["shown", "step"], show);

  // A picture plays as soon as it can move.
  let moved = false;
  watch(["description"], () => {
    const { steps = 1, fps = null } = state.description ?? {};
    const moves = fps !== null;
    if (moves !== moved || steps < 2)
      setPlaying(moves && !matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (state.description && (state.step ?? 0) >= steps) update({ step: steps < 2 ? null : steps - 1 });
    moved = moves;
  });
}
