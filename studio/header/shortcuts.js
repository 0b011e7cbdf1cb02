// Keys that work anywhere on the page.

import { find, isTyping } from "../common/dom.js";
import { openDownload } from "../files/download.js";
import { chooseFiles } from "../files/files.js";
import { redo, undo } from "../common/history.js";
import { ZOOM_STEP, zoomBy, zoomToFit, zoomToPixels } from "../picture/stage.js";
import { state } from "../common/state.js";
import { chooseToolByKey, currentTool, startLabel } from "../picture/tools.js";

/** @type {Record<string, (() => void) | undefined>} */
const ON_THE_PICTURE = {
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  0: zoomToFit,
  1: zoomToPixels,
  "/": () => find("input", "search").focus(),
};

/**
 * An option's field hands over what was typed, so that this is what gets undone.
 * @param {KeyboardEvent} event
 * @param {() => void} travel
 */
function throughHistory({ target }, travel) {
  return () => {
    if (target instanceof HTMLInputElement) (target.blur(), target.focus());
    travel();
  };
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const { target } = event;
  const key = event.key.toLowerCase();
  if (event.altKey || find("dialog", "download").open || !state.isConnected) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "s") return openDownload;
    if (key === "o") return () => chooseFiles();
    const travel = { z: event.shiftKey ? redo : undo, y: redo }[key];
    // The search and the label's text are no part of the document, and have their own undo.
    const isOfDesign = !isTyping(event) || (target instanceof Element && target.closest(".control"));
    return travel && isOfDesign ? throughHistory(event, travel) : undefined;
  }
  if (key === "escape" && currentTool.option === "text") return () => chooseToolByKey("h");
  if (isTyping(event) || target instanceof HTMLSelectElement || state.screen !== "design") return undefined;
  if (/^\S$/u.test(key) && startLabel()) return undefined;
  return ON_THE_PICTURE[key] ?? (/^[a-z]$/.test(key) ? () => chooseToolByKey(key) : undefined);
}

export function setUpShortcuts() {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
