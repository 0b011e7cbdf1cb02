// Reads the options of the current design, and makes designs with other options.

import { catalog, settingNamed } from "./catalog.js";
import { state } from "./state.js";

/** @import {Design} from "./types.js" */

/**
 * The value that the user gave, or else the one that the picture has.
 * @param {string} name
 */
export function valueOf(name) {
  return state.design.options[name]?.at(-1) ?? drawnValue(name);
}

/** The user's own size, words and the like, which stay under any look. */
export function ownOptions() {
  const options = Object.entries(state.design.options);
  return Object.fromEntries(options.filter(([name]) => catalog.own.includes(name)));
}

/**
 * The value in the picture, as tromino writes it.
 * @param {string} name
 */
export function drawnValue(name) {
  return state.description?.values[name]?.[0] ?? "";
}

/**
 * Whether the option can change the picture.
 * @param {string} name
 */
export function isActive(name) {
  return state.description?.active.includes(name) ?? false;
}

/** The number of the first row and column. */
export function indexBase() {
  return valueOf("index-base").trim() === "0" ? 0 : 1;
}

/** @param {string} rule Of `vary` or `animate`. */
export function keyOfRule(rule) {
  return rule.split("=")[0].trim();
}

/**
 * The options that this one replaces. A word only hides a photograph.
 * @param {string} name
 */
function rivalsOf(name) {
  return name === "image" ? ["word", "crop"] : (settingNamed(name)?.rivals ?? []);
}

/**
 * @param {Design} design
 * @param {string} name
 * @param {string[]} values With none, the option goes back to what the preset or recipe says.
 * @returns {Design}
 */
export function withOption(design, name, ...values) {
  const options = { ...design.options, [name]: values };
  if (values.length === 0) delete options[name];
  else rivalsOf(name).forEach((rival) => delete options[rival]);
  // Among flags a rule beats a plain value, so the value takes the rule's place.
  for (const rules of ["vary", "animate"].filter((rules) => options[rules] && values.length > 0)) {
    options[rules] = options[rules].filter((rule) => keyOfRule(rule) !== name);
    if (options[rules].length === 0) delete options[rules];
  }
  return { ...design, options };
}

/**
 * The current design with another value. Positions in it count as those on the screen do, which
 * takes a flag if the count from 0 came with a recipe.
 * @param {string} name
 * @param {string[]} values
 */
export function changed(name, ...values) {
  const setting = settingNamed(name);
  const mayHoldPositions = setting?.kind === "place" || setting?.repeats;
  const design =
    mayHoldPositions && indexBase() === 0 ? withOption(state.design, "index-base", "0") : state.design;
  return withOption(name === "order" ? withHoleInside(design, Number(values[0])) : design, name, ...values);
}

/**
 * A hole that a smaller board would leave outside becomes percentages, and so keeps its place.
 * @param {Design} design
 * @param {number} order
 */
function withHoleInside(design, order) {
  const indices = /^(\d+),(\d+)$/.exec(valueOf("hole"))?.slice(1) ?? [];
  const middles = indices.map((index) => Number(index) - indexBase() + 0.5);
  const side = 2 ** Number(drawnValue("order"));
  const furthest = Math.max(...middles);
  if (!(furthest > 2 ** order && furthest < side)) return design;
  return withOption(design, "hole", middles.map((middle) => percent(middle / side)).join());
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return `${Number((share * 100).toFixed(1))}%`;
}

/**
 * What the preset and the recipe give.
 * @param {string} name
 */
export function inherited(name) {
  return state.description?.inherited[name] ?? [];
}

/**
 * All the items of an option that repeats.
 * @param {string} name
 */
export function itemsOf(name, design = state.design) {
  const own = design.options[name] ?? [];
  const emptied = own.lastIndexOf("none");
  return emptied < 0 ? [...inherited(name), ...own] : own.slice(emptied + 1);
}

/**
 * The change to an option that was refused, if any.
 * @param {string} name
 */
export function refusedFor(name) {
  return state.refused.find(({ option }) => option === name);
}

/**
 * The items of a list, as they would be if its last change had been accepted.
 * @param {string} name
 */
export function wantedItems(name) {
  return itemsOf(name, refusedFor(name)?.attempt);
}

/**
 * The current design with exactly these items in a list.
 * @param {string} name
 * @param {string[]} items
 */
export function changedList(name, items) {
  const before = inherited(name);
  const onlyAdds = before.every((item, index) => item === items[index]);
  return changed(name, ...(onlyAdds ? items.slice(before.length) : ["none", ...items]));
}
