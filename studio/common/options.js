// Reads the options of the current document, and words the edits that change them.

import { state } from "./state.js";

/** @import {Edit} from "../editor/types.js" */

/**
 * The value that the user gave, or else the one that the picture has.
 * @param {string} name
 */
export function valueOf(name) {
  return state.doc.options[name]?.at(-1) ?? drawnValue(name);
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

/**
 * A rule's option, and the option that it goes with, if any.
 * @param {string} rule Of `vary` or `animate`.
 */
export function keysOfRule(rule) {
  return rule.split("=")[0].trim().split(" with ");
}

/**
 * @param {string} option
 * @param {string[]} values With none, the option goes back to what the preset or recipe says.
 * @returns {Edit[]}
 */
export function changed(option, ...values) {
  return [{ kind: "set", option, values }];
}

/**
 * Gives a list exactly these items.
 * @param {string} option
 * @param {string[]} items
 * @returns {Edit[]}
 */
export function changedList(option, items) {
  return [{ kind: "items", option, items }];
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
export function itemsOf(name) {
  const own = state.doc.options[name] ?? [];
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
 * The values of an option's refused change, if it has one.
 * @param {string} name
 */
export function refusedValues(name) {
  const edit = refusedFor(name)?.edits.find((edit) => "option" in edit && edit.option === name);
  if (edit?.kind === "set") return edit.values;
  return edit?.kind === "items" ? edit.items : edit?.kind === "file" ? [edit.name] : undefined;
}

/**
 * The items of a list, as they would be if its last change had been accepted.
 * @param {string} name
 */
export function wantedItems(name) {
  return refusedValues(name) ?? itemsOf(name);
}
