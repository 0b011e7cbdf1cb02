// What a click or a drag on the picture does.

import { settingNamed } from "./catalog.js";
import { find, iconButton, make, segments } from "./dom.js";
import { edit } from "./history.js";
import { toast } from "./notices.js";
import {
  changed,
  changedList,
  indexBase,
  isActive,
  itemsOf,
  percent,
  valueOf,
  withOption,
} from "./options.js";
import { stage } from "./stage.js";

/** @import {Spot, Square} from "./types.js" */

/**
 * @typedef {object} Tool
 * @property {string} option The option that it sets, and the name of its icon.
 * @property {string} label
 * @property {string} key
 * @property {string} advice
 * @property {boolean} spans Whether a drag goes from square to square. Otherwise it pans.
 * @property {HTMLElement[]} fields
 * @property {(from: Spot, to: Spot) => void} apply
 */

/** A frame in this color names none, and so takes the picture's own. */
const BLACK = "#000000";

let marksTiles = false;
const reach = segments("What a click marks", ["square", "tile"], (word) => (marksTiles = word === "tile"));
const fillColor = make("input", { type: "color", value: "#e5484d", ariaLabel: "Color to fill with" });
const frameColor = make("input", { type: "color", value: BLACK, ariaLabel: "Color of the frame" });
const words = make("input", { type: "text", value: "A", ariaLabel: "Text of the label", size: 8 });

/** @type {Tool[]} */
const ALL_TOOLS = [
  {
    option: "hole",
    label: "Move the hole",
    key: "h",
    advice: "Click a square to move the hole there. Scroll to zoom, drag to pan.",
    spans: false,
    fields: [],
    apply: (_, to) => moveHole(to),
  },
  {
    option: "fill",
    label: "Fill",
    key: "f",
    advice: "Click, or drag over a block. Click again to clear.",
    spans: true,
    fields: [reach.element, fillColor],
    apply: (from, to) => toggle("fill", [`${target(from, to)}=${fillColor.value}`]),
  },
  {
    option: "text",
    label: "Label",
    key: "l",
    advice: "Type, then click. Click again to clear.",
    spans: true,
    fields: [reach.element, words],
    apply: (from, to) => toggle("text", [`${target(from, to)}=${words.value}`]),
  },
  {
    option: "frame",
    label: "Frame",
    key: "r",
    advice: "Click, or drag over a block. Click again to clear.",
    spans: true,
    fields: [reach.element, frameColor],
    apply: (from, to) =>
      toggle("frame", [`${target(from, to)}=${frameColor.value}`.replace(`=${BLACK}`, "")]),
  },
  {
    option: "arrow",
    label: "Arrow",
    key: "a",
    advice: "Drag from one square to another.",
    spans: true,
    fields: [],
    apply: (from, to) =>
      isOneSquare(from, to) || toggle("arrow", [`${named(from.square)}..${named(to.square)}`]),
  },
  {
    option: "remove",
    label: "Remove",
    key: "x",
    advice: "Click, or drag over a block, to cut it out of the board.",
    spans: true,
    fields: [reach.element],
    apply: (from, to) => toggle("remove", tileAt(from, to)?.squares.map(named) ?? [target(from, to)]),
  },
];

const TOOLS = ALL_TOOLS.filter((tool) => settingNamed(tool.option));
const buttons = TOOLS.map((tool) => iconButton(tool.option, tool.label, () => choose(tool)));

export let currentTool = TOOLS[0];

/**
 * `ROW,COL`, as options take it.
 * @param {Square} square
 */
export function named(square) {
  return square.map((index) => BigInt(index) + BigInt(indexBase())).join(",");
}

/**
 * @param {Spot} from
 * @param {Spot} to
 */
function isOneSquare(from, to) {
  return named(from.square) === named(to.square);
}

/**
 * The tile that is meant, if one is.
 * @param {Spot} from
 * @param {Spot} to
 */
function tileAt(from, to) {
  return marksTiles && isOneSquare(from, to) ? to.tile : null;
}

/**
 * A tile, a square, or the block between two corners.
 * @param {Spot} from
 * @param {Spot} to
 */
function target(from, to) {
  const tile = tileAt(from, to);
  if (tile) return `tile-${tile.number}`;
  if (isOneSquare(from, to)) return named(to.square);
  const [rows, columns] = [0, 1].map((axis) => {
    const [a, b] = [BigInt(from.square[axis]), BigInt(to.square[axis])];
    return a < b ? { first: a, count: b - a + 1n } : { first: b, count: a - b + 1n };
  });
  return `${named([`${rows.first}`, `${columns.first}`])},${rows.count}x${columns.count}`;
}

/**
 * Adds marks in place of others on the same targets, or takes them away if they are there.
 * @param {string} option
 * @param {string[]} marks
 */
function toggle(option, marks) {
  const targetOf = (/** @type {string} */ mark) => mark.split("=")[0];
  const items = itemsOf(option);
  const others = items.filter((item) => !marks.map(targetOf).includes(targetOf(item)));
  const areThere = marks.every((mark) => items.includes(mark));
  edit(changedList(option, areThere ? others : [...others, ...marks]));
}

/** @param {Spot} spot */
function moveHole(spot) {
  if (!isActive("hole")) {
    toast("This picture has no hole that can be moved.");
    return;
  }
  const design = changed("hole", named(spot.square));
  // A view follows the hole, which would jump away from the pointer if the focus stayed.
  const followsHole = isActive("view") && valueOf("view") !== "whole" && valueOf("motif") === "hole";
  const [across, down] = spot.shares.map(percent);
  edit(followsHole ? withOption(design, "focus", `${down},${across}`) : design);
}

/** @param {Tool} tool */
function choose(tool) {
  currentTool = tool;
  buttons.forEach((button, index) => (button.ariaPressed = String(TOOLS[index] === tool)));
  find("div", "tool-fields").replaceChildren(make("strong", {}, tool.label), ...tool.fields);
  find("span", "tool-advice").textContent = tool.advice;
  stage.dispatchEvent(new Event("toolchange"));
}

/** @param {string} key */
export function chooseToolByKey(key) {
  const tool = TOOLS.find((tool) => tool.key === key);
  if (tool) choose(tool);
}

export function setUpTools() {
  buttons.forEach((button, index) => (button.title += ` (${TOOLS[index].key.toUpperCase()})`));
  find("div", "tools").append(...buttons);
  reach.show("square");
  choose(currentTool);
}
