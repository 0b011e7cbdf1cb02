// Changes to the document, and the way back.
//
// Changes wait in line, and the editor applies each. One that it refuses stays out of the document, and is tried
// again after later changes, which may make room for it.

import { problemOf } from "../editor/refusal.js";
import { apply } from "../editor/requests.js";
import { currentView } from "../picture/stage.js";
import { BLANK, state, update } from "./state.js";

/** @import {Edit} from "../editor/types.js" */

/** @typedef {Edit[] | (() => Edit[] | Promise<Edit[]>)} Change A function reads the state when its turn comes. */

/**
 * A picture that is out of date may still finish within this time, since a drag would otherwise
 * show nothing until it ended. After that it is cancelled.
 */
export const PATIENCE_MS = 300;
const MAX_UNDO = 200;

/** @type {Promise<unknown>} */
let line = Promise.resolve();
/** @type {{option: string} | null} The changes of one gesture, such as a drag, are undone as one. */
let gesture = null;
/** @type {{option: string} | null} */
let gestureOfLastChange = null;

/**
 * @param {{option: string}} ticket
 * @param {() => Promise<boolean>} work
 */
function inTurn(ticket, work) {
  update({ pending: [...state.pending, ticket] });
  const done = line.then(work).finally(() => update({ pending: state.pending.slice(1) }));
  line = done.catch(() => {});
  return done;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function isSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Asks for the edited document with its picture, or without it if that is slow and other changes wait.
 * @param {Edit[]} edits
 */
async function edited(edits) {
  const controller = new AbortController();
  const timer = setInterval(() => state.pending.length > 1 && controller.abort(), PATIENCE_MS);
  return apply(state.doc, edits, { step: state.step, view: currentView() }, controller.signal)
    .catch((error) => (controller.signal.aborted ? apply(state.doc, edits) : Promise.reject(error)))
    .finally(() => clearInterval(timer));
}

/**
 * Changes the current document. Rejects if the result makes no picture.
 * @param {Edit[]} edits
 * @param {boolean} continues Whether it is undone together with the last change.
 */
async function accept(edits, continues) {
  const { document: doc, description, report } = await edited(edits);
  if (isSame(doc, state.doc)) return;
  const past = continues ? state.past : [...state.past, state.doc].slice(-MAX_UNDO);
  update({ doc, description, past, future: [], report: continues ? [...state.report, ...report] : report });
}

/** @param {string} option */
export function dismiss(option) {
  const refused = state.refused.filter((one) => one.option !== option);
  if (refused.length < state.refused.length) update({ refused });
}

async function retryRefused() {
  for (const one of state.refused) {
    try {
      await accept(one.edits, true);
      dismiss(one.option);
    } catch (error) {
      const renewed = { ...one, problem: problemOf(error) };
      update({ refused: state.refused.map((other) => (other === one ? renewed : other)) });
    }
  }
}

/**
 * @param {string} option
 * @param {Change} change
 * @param {boolean} continues
 */
async function tryChange(option, change, continues) {
  const before = state.doc;
  const others = state.refused.filter((one) => one.option !== option);
  const edits = typeof change === "function" ? await change() : change;
  if (edits.length === 0) return false;
  try {
    await accept(edits, continues).catch(async (error) => {
      if (others.length === 0) throw error;
      // Two changes may work only together, like a board and its hole.
      const all = [...others.flatMap((one) => one.edits), ...edits];
      await accept(all, continues).catch(() => Promise.reject(error));
      update({ refused: [] });
    });
  } catch (error) {
    update({ refused: [...others, { option, before, edits, problem: problemOf(error) }] });
    return false;
  }
  dismiss(option);
  if (state.doc !== before && state.pending.length === 1) await retryRefused();
  return true;
}

/**
 * @param {string} option The control that shows a refusal.
 * @param {Change} change
 * @param {boolean} [isUnderWay] Whether more changes of the same gesture may follow.
 * @returns {Promise<boolean>} Whether it was accepted.
 */
export function edit(option, change, isUnderWay = false) {
  if (!isUnderWay || gesture?.option !== option) gesture = { option };
  const own = gesture;
  if (!isUnderWay) endGesture();
  return inTurn(own, async () => {
    // Of a drag's changes, only the newest is worth the work.
    if (state.pending[1] === own) return false;
    const before = state.doc;
    const isAccepted = await tryChange(option, change, gestureOfLastChange === own);
    if (state.doc !== before) gestureOfLastChange = own;
    return isAccepted;
  });
}

export function endGesture() {
  gesture = null;
}

/**
 * Goes to another picture, and shows all of it.
 * @param {Edit[]} edits
 */
export function open(edits) {
  update({ screen: "design", step: null, zoom: 1, center: [0.5, 0.5] });
  return edit("design", () => (update({ refused: [] }), edits));
}

/** Checks the document that the page starts with, which may have lost its files since. */
export function resume() {
  return inTurn({ option: "design" }, async () => {
    try {
      update({ description: (await apply(state.doc, [])).description });
    } catch (error) {
      /** @type {Edit[]} */
      const edits = [{ kind: "open", document: state.doc }];
      const refused = [{ option: "design", before: BLANK, edits, problem: problemOf(error) }];
      update({ doc: BLANK, description: (await apply(BLANK, [])).description, refused });
    }
    return true;
  });
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function travel(from, to) {
  endGesture();
  return inTurn({ option: "design" }, async () => {
    const last = state.refused.at(-1);
    // If the last change was refused, that is the one to take back.
    if (from === "past" && last && isSame(last.before, state.doc)) {
      dismiss(last.option);
      return true;
    }
    const doc = state[from].at(-1);
    if (!doc) return false;
    update({ [from]: state[from].slice(0, -1) });
    /** @type {Edit[]} */
    const edits = [{ kind: "open", document: doc }];
    try {
      const { description } = await edited(edits);
      update({ doc, description, [to]: [...state[to], state.doc], refused: [], report: [] });
    } catch (error) {
      update({ refused: [{ option: "design", before: state.doc, edits, problem: problemOf(error) }] });
    }
    return true;
  });
}

export function undo() {
  travel("past", "future");
}

export function redo() {
  travel("future", "past");
}
