// Changes to the design, and the way back.
//
// Changes wait in line, and each is checked before it counts. One that is refused stays out of the
// design, and is tried again after later changes, which may make room for it.

import { problemOf } from "./refusal.js";
import { describe } from "./requests.js";
import { BLANK, state, update } from "./state.js";

/** @import {Refused} from "./state.js" */
/** @import {Design} from "./types.js" */

/** @typedef {() => Design | Promise<Design>} Change It reads the state when its turn comes. */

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
 * A design with a refused change made to it.
 * @param {Design} design
 * @param {Refused} refused
 * @returns {Design}
 */
function replayed(design, { before, attempt }) {
  /** @type {<T extends Record<string, unknown>>(now: T, from: T, to: T) => T} */
  const merged = (now, from, to) => {
    const keys = new Set([now, from, to].flatMap(Object.keys));
    const entries = [...keys].map((key) => [key, isSame(from[key], to[key]) ? now[key] : to[key]]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  return {
    ...merged(design, before, attempt),
    options: merged(design.options, before.options, attempt.options),
    files: merged(design.files, before.files, attempt.files),
  };
}

/**
 * Makes a design the current one. Rejects if it makes no picture.
 * @param {Design} design
 * @param {boolean} continues Whether it is undone together with the last change.
 */
async function accept(design, continues) {
  if (isSame(design, state.design)) return;
  const description = await describe(design);
  const past = continues ? state.past : [...state.past, state.design].slice(-MAX_UNDO);
  update({ design, description, past, future: [] });
}

/** @param {string} option */
export function dismiss(option) {
  const refused = state.refused.filter((one) => one.option !== option);
  if (refused.length < state.refused.length) update({ refused });
}

async function retryRefused() {
  for (const one of state.refused) {
    const attempt = replayed(state.design, one);
    try {
      await accept(attempt, true);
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
  const before = state.design;
  const others = state.refused.filter((one) => one.option !== option);
  let attempt = before;
  try {
    attempt = await change();
    await accept(attempt, continues).catch(async (error) => {
      if (others.length === 0) throw error;
      // Two changes may work only together, like a board and its hole.
      await accept(others.reduce(replayed, attempt), continues).catch(() => Promise.reject(error));
    });
  } catch (error) {
    update({ refused: [...others, { option, before, attempt, problem: problemOf(error) }] });
    return false;
  }
  dismiss(option);
  if (state.design !== before && state.pending.length === 1) await retryRefused();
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
    const before = state.design;
    const isAccepted = await tryChange(option, change, gestureOfLastChange === own);
    if (state.design !== before) gestureOfLastChange = own;
    return isAccepted;
  });
}

export function endGesture() {
  gesture = null;
}

/**
 * Goes to another picture, and shows all of it.
 * @param {Change} change
 */
export function open(change) {
  update({ screen: "design", step: null, zoom: 1, center: [0.5, 0.5] });
  return edit("design", () => {
    update({ refused: [] });
    return change();
  });
}

/** Checks the design that the page starts with, which may have lost its files since. */
export function resume() {
  return inTurn({ option: "design" }, async () => {
    try {
      update({ description: await describe(state.design) });
    } catch (error) {
      const refused = [{ option: "design", before: BLANK, attempt: state.design, problem: problemOf(error) }];
      update({ design: BLANK, description: await describe(BLANK), refused });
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
    if (from === "past" && last && isSame(last.before, state.design)) {
      dismiss(last.option);
      return true;
    }
    const design = state[from].at(-1);
    if (!design) return false;
    update({ [from]: state[from].slice(0, -1) });
    return tryChange(
      "design",
      async () => {
        update({
          description: await describe(design),
          design,
          [to]: [...state[to], state.design],
          refused: [],
        });
        return design;
      },
      true,
    );
  });
}

export function undo() {
  travel("past", "future");
}

export function redo() {
  travel("future", "past");
}
