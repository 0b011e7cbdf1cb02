// The bar at the top: the three screens, undo and redo, and the theme.

import { find } from "../common/dom.js";
import { redo, undo } from "../common/history.js";
import { state, update, watch } from "../common/state.js";
import { recall, remember } from "../common/storage.js";

const SCREENS = ["looks", "design", "seeds"];

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = find("button", "theme");
  /** @type {boolean | null} With no choice, the system decides. */
  let choice = recall("localStorage", "dark");
  const isDark = () => choice ?? system.matches;
  function show() {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    button.title = button.ariaLabel = isDark() ? "Use the light theme" : "Use the dark theme";
  }
  button.onclick = () => {
    choice = isDark() === system.matches ? !system.matches : null;
    remember("localStorage", "dark", choice);
    show();
  };
  system.onchange = show;
  show();
}

function showScreen() {
  for (const screen of SCREENS)
    find("button", `to-${screen}`).ariaCurrent = screen === state.screen ? "page" : null;
  find("section", "looks").hidden = state.screen !== "looks";
  find("section", "seeds").hidden = state.screen !== "seeds";
  // The others lie over the picture, which keeps its size and stays up to date beneath them.
  find("section", "design").inert = state.screen !== "design";
  find("aside", "panel").inert = state.screen === "looks";
}

export function setUpHeader() {
  for (const screen of SCREENS) find("button", `to-${screen}`).onclick = () => update({ screen });
  watch(["screen"], showScreen);
  find("button", "undo").onclick = undo;
  find("button", "redo").onclick = redo;
  watch(["past", "future", "refused"], () => {
    find("button", "undo").disabled = state.past.length + state.refused.length === 0;
    find("button", "redo").disabled = state.future.length === 0;
  });
  setUpTheme();
}
