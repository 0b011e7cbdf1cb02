// Everything that the parts of the page share, and a way to hear of changes to it.

import { catalog } from "./catalog.js";
import { recall, remember } from "./storage.js";

/** @import {Description, Design, Pair, Problem} from "./types.js" */

/**
 * @typedef {object} Shown The last good picture.
 * @property {Design} design
 * @property {number | null} step
 * @property {Description} description
 * @property {Pair} page Its width and height in pixels.
 */

/**
 * @typedef {object} State
 * @property {Design} design It is replaced, never changed.
 * @property {Design[]} past
 * @property {Design[]} future
 * @property {string} screen `looks`, `design` or `seeds`.
 * @property {number | null} step With none, all steps show side by side.
 * @property {number} zoom
 * @property {Pair} center
 * @property {number} firstSeed
 * @property {Shown | null} shown
 * @property {Problem | null} problem Why the design cannot be drawn.
 * @property {Design[]} favorites
 * @property {boolean} isConnected
 */

/** @type {Design} */
export const BLANK = { preset: null, recipe: null, options: {}, files: {} };

/** @type {(keyof State)[]} */
const KEPT = ["design", "past", "future", "screen", "step", "zoom", "center", "firstSeed", "shown"];

/** @type {State} */
export const state = {
  design: catalog.start ?? BLANK,
  past: [],
  future: [],
  screen: catalog.start ? "design" : "looks",
  step: null,
  zoom: 1,
  center: [0.5, 0.5],
  firstSeed: 1,
  shown: null,
  problem: null,
  favorites: recall("localStorage", "favorites") ?? [],
  isConnected: true,
  ...earlierWork(),
};

/** This tab's work before a reload, or else that of the last tab on this run of the studio. */
function earlierWork() {
  const saved = [recall("sessionStorage", "work"), recall("localStorage", "work")];
  return saved.find((work) => work?.run === location.pathname)?.state;
}

function saveWork() {
  const work = { run: location.pathname, state: Object.fromEntries(KEPT.map((key) => [key, state[key]])) };
  remember("sessionStorage", "work", work);
  remember("localStorage", "work", work);
}

addEventListener("pagehide", saveWork);
document.addEventListener("visibilitychange", saveWork);

/** @type {{keys: (keyof State)[], react: () => void}[]} */
const watchers = [];

/**
 * Calls `react` now, and whenever one of these parts of the state changes.
 * @param {(keyof State)[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
  react();
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = { ...state };
  const after = { ...Object.assign(state, changes) };
  for (const { keys, react } of watchers) {
    if (keys.some((key) => before[key] !== after[key])) react();
  }
}
