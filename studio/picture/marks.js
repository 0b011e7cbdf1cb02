// The edits that the marking tools make.

import { changedList, itemsOf, wantedItems } from "../common/options.js";
import { blockBetween, blockNamed, covers, named } from "./squares.js";

/** @import {Spot} from "../editor/types.js" */

/** @typedef {{from: Spot, to: Spot, marksTiles: boolean}} Stroke A click or a drag. */

/** @param {Stroke} stroke */
export function isClick({ from, to }) {
  return named(from.square) === named(to.square);
}

/**
 * A mark on the hole follows the hole.
 * @param {Spot} spot
 */
export function targetAt(spot) {
  return spot.isHole ? "hole" : named(spot.square);
}

/** @param {Stroke} stroke */
function blockOf({ from, to }) {
  const { first, size } = blockBetween(from, to);
  return size.every((side) => side === 1n) ? named(first) : `${named(first)},${size.join("x")}`;
}

/**
 * Adds a mark in place of another on the same target, or takes it away if it is there.
 * @param {string} option
 * @param {string} target
 * @param {string} ending What follows the target, such as `=gold`.
 */
export function toggled(option, target, ending) {
  const items = itemsOf(option);
  const others = items.filter((item) => item.split("=")[0] !== target);
  return changedList(option, items.includes(target + ending) ? others : [...others, target + ending]);
}

/**
 * A click on any square of a like mark clears that mark.
 * @param {string} option
 * @param {Stroke} stroke
 * @param {string} ending
 */
export function marked(option, stroke, ending) {
  if (!isClick(stroke)) return toggled(option, blockOf(stroke), ending);
  const { to, marksTiles } = stroke;
  const alike = itemsOf(option)
    .map((item) => item.split("=")[0])
    .filter((target) => itemsOf(option).includes(target + ending));
  const fresh = marksTiles && to.tile ? `tile-${to.tile.number}` : targetAt(to);
  return toggled(option, alike.findLast((target) => covers(target, to)) ?? fresh, ending);
}

/**
 * Whether three cuts are the squares of one tile.
 * @param {string[]} cuts
 */
function isTile(cuts) {
  const squares = cuts
    .map(blockNamed)
    .flatMap((block) => (block?.size.join() === "1,1" ? [block.first] : []));
  const areNear = (/** @type {number} */ axis) =>
    squares.every((a) => squares.every((b) => a[axis] - b[axis] <= 1n));
  return squares.length === 3 && areNear(0) && areNear(1);
}

/**
 * Cuts squares out, or puts back those that a click is on. Cuts that leave no tiling yet add up.
 * @param {Stroke} stroke
 */
export function cut(stroke) {
  const { to, marksTiles } = stroke;
  const cuts = wantedItems("remove");
  const at = cuts.findLastIndex((target) =>
    isClick(stroke) ? covers(target, to) : target === blockOf(stroke),
  );
  if (at < 0) {
    const tile = marksTiles && isClick(stroke) ? to.tile : null;
    return changedList("remove", [...cuts, ...(tile?.squares.map(named) ?? [blockOf(stroke)])]);
  }
  // A tile was cut as three squares in a row.
  const starts = [at - (at % 3), at - 2, at - 1, at].filter((start) => marksTiles && start >= 0);
  const start = starts.find((start) => isTile(cuts.slice(start, start + 3)));
  return changedList("remove", start === undefined ? cuts.toSpliced(at, 1) : cuts.toSpliced(start, 3));
}
