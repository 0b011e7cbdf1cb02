// Squares of the board: their names, and where they lie on the page.

import { indexBase } from "../common/options.js";
import { locate } from "../editor/requests.js";
import { state } from "../common/state.js";

/** @import {Spot, Square} from "../editor/types.js" */

/** @typedef {{first: bigint[], size: bigint[]}} Block Rows, then columns, counted from 0. */

/**
 * The square at a point of the page, or else the nearest.
 * @param {number[]} point
 */
export function spotAt(point) {
  return locate(state.doc, state.shown?.step ?? null, point).catch(() => null);
}

/**
 * `ROW,COL`, as options take it.
 * @param {Square | bigint[]} square
 */
export function named(square) {
  return square.map((index) => BigInt(index) + BigInt(indexBase())).join(",");
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Block}
 */
export function blockBetween(from, to) {
  const ends = [0, 1].map((axis) => [BigInt(from.square[axis]), BigInt(to.square[axis])]);
  return {
    first: ends.map(([a, b]) => (a < b ? a : b)),
    size: ends.map(([a, b]) => (a < b ? b - a : a - b) + 1n),
  };
}

/**
 * @param {string} target
 * @returns {Block | null} None unless the target is a square or a block.
 */
export function blockNamed(target) {
  const [, row, column, rows = 1, columns = 1] = /^(\d+),(\d+)(?:,(\d+)x(\d+))?$/.exec(target.trim()) ?? [];
  if (!row) return null;
  return {
    first: [row, column].map((index) => BigInt(index) - BigInt(indexBase())),
    size: [rows, columns].map(BigInt),
  };
}

/**
 * Whether a target, as options take it, has a spot's square in it.
 * @param {string} target
 * @param {Spot} spot
 */
export function covers(target, spot) {
  const block = blockNamed(target);
  if (!block) return target === (spot.isHole ? "hole" : `tile-${spot.tile?.number}`);
  return spot.square
    .map(BigInt)
    .every((at, axis) => at >= block.first[axis] && at < block.first[axis] + block.size[axis]);
}

/**
 * The point of the page that lies so many squares from a spot's top left corner.
 * @param {Spot} spot
 * @param {number} down
 * @param {number} across
 */
export function pointFrom({ corners: [corner, right, , below] }, down, across) {
  return corner.map((at, axis) => at + across * (right[axis] - at) + down * (below[axis] - at));
}

/**
 * Draws blocks over the picture.
 * @param {SVGPathElement} path
 * @param {Block[]} blocks
 * @param {Spot | null} spot Any spot of the same board.
 */
export function outline(path, blocks, spot) {
  const polygons = blocks.map(({ first, size }) => {
    if (!spot) return "";
    const [top, left] = first.map((index, axis) => Number(index - BigInt(spot.square[axis])));
    const [bottom, right] = [top + Number(size[0]), left + Number(size[1])];
    const corners = [
      [top, left],
      [top, right],
      [bottom, right],
      [bottom, left],
    ];
    return `M${corners.map(([down, across]) => pointFrom(spot, down, across)).join(" ")}z`;
  });
  path.setAttribute("d", polygons.join(""));
}

/** @param {string} id */
export function overlay(id) {
  return /** @type {SVGPathElement} */ (document.querySelector(`path#${id}`));
}
