// What a click or a drag on the picture does.

import { find, iconButton, make, segments } from "../common/dom.js";
import { edit } from "../common/history.js";
import { cut, isClick, marked, targetAt, toggled } from "./marks.js";
import { toast } from "../common/notices.js";
import { changed, isActive, itemsOf, percent, valueOf, wantedItems } from "../common/options.js";
import { finishSketch } from "./sketch.js";
import { blockNamed, named, outline, overlay, spotAt } from "./squares.js";
import { stage } from "./stage.js";
import { state, watch } from "../common/state.js";

/** @import {Stroke} from "./marks.js" */
/** @import {Edit} from "../editor/types.js" */

/**
 * @typedef {object} Tool
 * @property {string} option The option that it sets, and the name of its icon.
 * @property {string} label
 * @property {string} key
 * @property {string} advice
 * @property {boolean} spans Whether a drag goes from square to square. Otherwise it pans.
 * @property {HTMLElement[]} fields
 * @property {(stroke: Stroke) => Edit[]} apply
 */

/** A frame in this color names none, and so takes the picture's own. */
const BLACK = "#000000";

/** In the photograph's pixels. A smaller drag is a slip. */
const SMALLEST_CROP = 8;

let marksTiles = false;
const reach = segments("What a click marks", ["square", "tile"], (word) => (marksTiles = word === "tile"));
const fillColor = make("input", { type: "color", value: "#e5484d", ariaLabel: "Color to fill with" });
const frameColor = make("input", { type: "color", value: BLACK, ariaLabel: "Color of the frame" });
const words = make("input", { type: "text", value: "A", ariaLabel: "Text of the label", size: 8 });

/** @type {Tool[]} */
const TOOLS = [
  {
    option: "hole",
    label: "Move the hole",
    key: "h",
    advice: "Click a square to move the hole there. Scroll to zoom, drag to pan.",
    spans: false,
    fields: [],
    apply: moveHole,
  },
  {
    option: "fill",
    label: "Fill",
    key: "f",
    advice: "Click, or drag over a block. Click again to clear.",
    spans: true,
    fields: [reach.element, fillColor],
    apply: (stroke) => marked("fill", stroke, `=${fillColor.value}`),
  },
  {
    option: "text",
    label: "Label",
    key: "l",
    advice: "Type, then click. Click again to clear. Escape ends.",
    spans: true,
    fields: [reach.element, words],
    apply: (stroke) => marked("text", stroke, `=${words.value}`),
  },
  {
    option: "frame",
    label: "Frame",
    key: "r",
    advice: "Click, or drag over a block. Click again to clear.",
    spans: true,
    fields: [reach.element, frameColor],
    apply: (stroke) => marked("frame", stroke, frameColor.value === BLACK ? "" : `=${frameColor.value}`),
  },
  {
    option: "arrow",
    label: "Arrow",
    key: "a",
    advice: "Drag from one square to another. Drag again to clear.",
    spans: true,
    fields: [],
    apply: (stroke) =>
      isClick(stroke) ? [] : toggled("arrow", `${targetAt(stroke.from)}..${targetAt(stroke.to)}`, ""),
  },
  {
    option: "remove",
    label: "Remove",
    key: "x",
    advice: "Click or drag to cut out, and click again to put back. Cuts wait until the rest has a tiling.",
    spans: true,
    fields: [reach.element],
    apply: cut,
  },
  {
    option: "motif",
    label: "Draw a curve",
    key: "d",
    advice: "Draw a curve. The tiles grow small along it.",
    spans: true,
    fields: [],
    apply: () => [],
  },
  {
    option: "crop",
    label: "Crop",
    key: "c",
    advice: "Drag over the part to keep.",
    spans: true,
    fields: [make("button", { onclick: () => edit("crop", changed("crop", "none")) }, "Whole photograph")],
    apply: crop,
  },
];

const buttons = TOOLS.map((tool) => iconButton(tool.option, tool.label, () => choose(tool)));

export let currentTool = TOOLS[0];

/** @param {Stroke} stroke */
function moveHole({ to }) {
  const edits = changed("hole", named(to.square));
  // A view follows the hole, which would jump away from the pointer if the focus stayed.
  const followsHole = isActive("view") && valueOf("view") !== "whole" && valueOf("motif") === "hole";
  const [across, down] = to.shares.map(percent);
  return followsHole ? [...edits, ...changed("focus", `${down},${across}`)] : edits;
}

/** @param {Stroke} stroke */
function crop({ from, to }) {
  const [start, end] = [from, to].map(({ inPhoto }) => inPhoto?.map(Math.round) ?? [0, 0]);
  const [width, height] = start.map((at, axis) => Math.abs(at - end[axis]));
  const [x, y] = start.map((at, axis) => Math.max(0, Math.min(at, end[axis])));
  return Math.min(width, height) < SMALLEST_CROP ? [] : changed("crop", `${width}x${height}+${x}+${y}`);
}

/**
 * A drag may start or end past the board's edge. A click there does nothing.
 * @param {number[]} start Across and down the page.
 * @param {number[]} end
 */
export function useTool(start, end) {
  const tool = currentTool;
  if (!isActive(tool.option)) return toast(`“${tool.label}” has no effect on this picture.`);
  if (tool.option === "motif") return finishSketch();
  edit(tool.option, async () => {
    const [from, to] = await Promise.all([spotAt(start), spotAt(end)]);
    const stroke = from && to && { from, to, marksTiles };
    const isOnBoard = stroke && (stroke.from.isHit || stroke.to.isHit || !isClick(stroke));
    return isOnBoard ? tool.apply(stroke) : [];
  });
}

/** Cuts that leave no tiling yet are no part of the picture, so they are drawn over it. */
async function showWaitingCuts() {
  const [made, wanted] = [itemsOf("remove"), wantedItems("remove")];
  const waiting = [...made, ...wanted].filter((cut) => made.includes(cut) !== wanted.includes(cut));
  const { refused } = state;
  const spot = waiting.length > 0 ? await spotAt([0.5, 0.5]) : null;
  if (refused === state.refused)
    outline(
      overlay("cuts"),
      waiting.flatMap((cut) => blockNamed(cut) ?? []),
      spot,
    );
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
  if (tool && (tool === TOOLS[0] || isActive(tool.option))) choose(tool);
}

/** While labels are being put, what is typed starts a new one. Returns whether that is so. */
export function startLabel() {
  if (currentTool.option !== "text") return false;
  words.focus();
  words.select();
  return true;
}

export function setUpTools() {
  buttons.forEach((button, index) => (button.title += ` (${TOOLS[index].key.toUpperCase()})`));
  find("div", "tools").append(...buttons);
  words.addEventListener("keydown", ({ key }) => key === "Enter" && stage.focus());
  reach.show("square");
  choose(currentTool);
  watch(["refused", "doc"], showWaitingCuts);
  watch(["description"], () => {
    buttons.forEach((button, index) => (button.hidden = index > 0 && !isActive(TOOLS[index].option)));
    if (!isActive(currentTool.option)) choose(TOOLS[0]);
  });
}
