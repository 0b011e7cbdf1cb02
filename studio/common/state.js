// Everything that the parts of the page share, and a way to hear of changes to it.

import { catalog } from "../editor/catalog.js";
import { recall, remember } from "./storage.js";

/** @import {Description, Document, Edit, Pair, Problem} from "../editor/types.js" */

/**
 * @typedef {object} Shown The picture on the screen.
 * @property {Document} doc
 * @property {number | null} step
 * @property {Problem[]} warnings
 * @property {number[][]} parts The left, top, right and bottom of each part of a split page, from 0 to 1.
 * @property {Pair} page Its width and height in pixels.
 */

/**
 * @typedef {object} Refused A change that is no part of the document, and stays in its control.
 * @property {string} option The control, or a name that no control has.
 * @property {Document} before
 * @property {Edit[]} edits
 * @property {Problem} problem
 */

/**
 * @typedef {object} State
 * @property {Document} doc It always makes a picture. It is replaced, never changed.
 * @property {Description | null} description Of that document; none until the first has been checked.
 * @property {{option: string}[]} pending Changes that are yet to be checked.
 * @property {Refused[]} refused
 * @property {string[]} report What gave way to the last change.
 * @property {Document[]} past
 * @property {Document[]} future
 * @property {string} screen `looks`, `design` or `seeds`.
 * @property {number | null} step With none, all steps show side by side.
 * @property {number} zoom
 * @property {Pair} center
 * @property {number} firstSeed
 * @property {number} inspected The place on the sheet of the seed whose traits show.
 * @property {Shown | null} shown
 * @property {Document[]} favorites
 * @property {string} shell `posix` or `powershell`.
 * @property {boolean} isConnected
 */

/** @type {Document} */
export const BLANK = { preset: null, recipe: null, options: {}, files: {} };

/** @type {(keyof State)[]} */
const KEPT = ["doc", "refused", "past", "future", "screen", "step", "zoom", "center", "firstSeed"];

/**
 * @param {import("./storage.js").Store} store
 * @returns {{hash: string, state: Partial<State>} | undefined} None unless it is of this run of the studio.
 */
function savedWork(store) {
  const work = recall(store, "tab");
  return work?.run === location.pathname ? work : undefined;
}

export const workOfThisTab = savedWork("sessionStorage");
/** This tab's work before a reload, or else that of the last tab. */
export const earlierWork = workOfThisTab ?? savedWork("localStorage");

/** @type {State} */
export const state = {
  doc: catalog.start ?? BLANK,
  description: null,
  pending: [],
  refused: [],
  report: [],
  past: [],
  future: [],
  screen: catalog.start ? "design" : "looks",
  step: null,
  zoom: 1,
  center: [0.5, 0.5],
  firstSeed: 1,
  inspected: 0,
  shown: null,
  favorites: recall("localStorage", "favorites") ?? [],
  shell:
    recall("localStorage", "shell") ?? (navigator.userAgent.includes("Windows") ? "powershell" : "posix"),
  isConnected: true,
  ...earlierWork?.state,
};

function saveWork() {
  const kept = Object.fromEntries(KEPT.map((key) => [key, state[key]]));
  const work = { run: location.pathname, hash: location.hash, state: kept };
  remember("sessionStorage", "tab", work);
  remember("localStorage", "tab", work);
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
