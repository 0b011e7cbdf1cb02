// Keys that work anywhere on the page.

import { find, isTyping } from "./dom.js";
import { openDownload } from "./download.js";
import { chooseFiles } from "./files.js";
import { redo, undo } from "./history.js";
import { ZOOM_STEP, zoomBy, zoomToFit, zoomToPixels } from "./stage.js";
import { state } from "./state.js";
import { chooseToolByKey } from "./tools.js";

/** @type {Record<string, (() => void) | undefined>} */
const ON_THE_PICTURE = {
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  0: zoomToFit,
  1: zoomToPixels,
  "/": () => find("input", "search").focus(),
};

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const key = event.key.toLowerCase();
  if (event.altKey || find("dialog", "download").open) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "s") return openDownload;
    if (key === "o") return () => chooseFiles();
    // A field that is being typed in has its own undo.
    if (isTyping(event)) return undefined;
    return { z: event.shiftKey ? redo : undo, y: redo }[key];
  }
  if (isTyping(event) || event.target instanceof HTMLSelectElement || state.screen !== "design")
    return undefined;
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
