// Changes to the design, and the way back.

import { state, update } from "./state.js";

/** @import {Design} from "./types.js" */

const MAX_UNDO = 200;

/** @type {string | null} */
let currentGesture = null;

/**
 * @param {Design} design
 * @param {string | null} [gesture] Edits of one gesture, such as a drag, are undone as one.
 */
export function edit(design, gesture = null) {
  if (JSON.stringify(design) === JSON.stringify(state.design)) return;
  const continues = gesture !== null && gesture === currentGesture;
  currentGesture = gesture;
  update({
    design,
    past: continues ? state.past : [...state.past, state.design].slice(-MAX_UNDO),
    future: [],
  });
}

export function endGesture() {
  currentGesture = null;
}

/**
 * Goes to another picture, and shows all of it.
 * @param {Design} design
 */
export function open(design) {
  edit(design);
  update({ screen: "design", step: null, zoom: 1, center: [0.5, 0.5] });
}

export function undo() {
  const design = state.past.at(-1);
  endGesture();
  if (design) update({ design, past: state.past.slice(0, -1), future: [...state.future, state.design] });
}

export function redo() {
  const design = state.future.at(-1);
  endGesture();
  if (design) update({ design, past: [...state.past, state.design], future: state.future.slice(0, -1) });
}
