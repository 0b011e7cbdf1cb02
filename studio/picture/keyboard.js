// Pointing at the picture with the arrow keys, a square at a time.

import { tell } from "./readout.js";
import { blockBetween, outline, overlay, pointFrom, spotAt } from "./squares.js";
import { bringIntoSight, middle, onPage, stage } from "./stage.js";
import { watch } from "../common/state.js";
import { currentTool, useTool } from "./tools.js";

/** @import {Spot} from "../editor/types.js" */

/** With Shift, an arrow key moves this many squares. */
const STRIDE = 4;

/** @type {Record<string, number[] | undefined>} Down, then across. */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @type {Spot | null} */
let cursor = null;
/** @type {Spot | null} Where a block or an arrow began. */
let anchor = null;
/** Keys are obeyed in order, though each waits for an answer. */
let line = Promise.resolve();

/** @param {() => unknown} act */
function inOrder(act) {
  line = line.then(async () => {
    await act();
    outline(overlay("cursor"), cursor ? [blockBetween(anchor ?? cursor, cursor)] : [], cursor);
  });
}

/** @param {Spot} spot */
function middleOf(spot) {
  return pointFrom(spot, 0.5, 0.5);
}

/** @param {number[]} squares Down, then across. */
async function move([down, across]) {
  cursor ??= await spotAt(onPage(middle()));
  cursor &&= await spotAt(pointFrom(cursor, down + 0.5, across + 0.5));
  if (cursor) bringIntoSight(middleOf(cursor));
  tell(cursor);
}

async function click() {
  await move([0, 0]);
  if (cursor) useTool(middleOf(anchor ?? cursor), middleOf(cursor));
  anchor = null;
}

export function hideCursor() {
  inOrder(() => (cursor = anchor = null));
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const direction = ARROWS[event.key];
  if (direction) inOrder(() => move(direction.map((sign) => sign * (event.shiftKey ? STRIDE : 1))));
  else if (event.key === "Enter" && event.shiftKey && currentTool.spans) inOrder(() => (anchor = cursor));
  else if (event.key === "Enter") inOrder(click);
  else if (event.key === "Escape") inOrder(() => (anchor = null));
  else return;
  event.preventDefault();
}

export function setUpKeyboard() {
  stage.addEventListener("keydown", onKeyDown);
  stage.addEventListener("focus", () => stage.matches(":focus-visible") && inOrder(() => move([0, 0])));
  stage.addEventListener("blur", hideCursor);
  stage.addEventListener("toolchange", () => inOrder(() => (anchor = null)));
  // The board may have moved on the page.
  watch(["doc"], () => inOrder(() => cursor && move([0, 0])));
}
