// The simple parts that controls are made of.

import { icon, make, segments, titled } from "../common/dom.js";
import { endGesture } from "../common/history.js";
import { drawnValue, inherited } from "../common/options.js";

/** @import {Setting} from "../editor/types.js" */

/** @typedef {{element: HTMLElement, show: (value: string) => void}} Widget */

/**
 * @callback Setter
 * @param {string | null} value With none, the option goes back to what the look says.
 * @param {boolean} [isUnderWay] Whether more values of the same gesture may follow.
 * @returns {void}
 */

/** Half a value is usually a wrong one, so all but plain text waits for a pause in typing. */
const TYPING_PAUSE_MS = 400;
/** Choices with more letters than this in all go into a menu. */
const MAX_SEGMENT_LETTERS = 18;

/**
 * The id of the element that an option's label names.
 * @param {Setting} setting
 */
export function idOf(setting) {
  return `option-${setting.name}`;
}

/**
 * A field to type in, with a menu of the option's keywords and of other names.
 * @param {Setting} setting
 * @param {Setter} set
 * @param {{name: string, about: string}[]} [names]
 * @returns {Widget}
 */
export function textField(setting, set, names = []) {
  const isProse = setting.kind === "text";
  const blank = isProse && setting.keywords.includes("none") ? "none" : null;
  const placeholder = blank ?? setting.placeholder?.toLowerCase() ?? "";
  const input = textInput(setting, placeholder);
  let pause = 0;
  let isTyping = false;
  let shown = "";
  // An erased text needs a flag only if the look has a text of its own.
  const erased = () => (inherited(setting.name)[0] === blank ? null : blank);
  const apply = () => set(input.value.trim() === "" ? erased() : input.value, true);
  input.oninput = () => {
    isTyping = true;
    clearTimeout(pause);
    if (isProse) apply();
    else if (input.value.trim() !== "") pause = setTimeout(apply, TYPING_PAUSE_MS);
  };
  input.onchange = () => {
    clearTimeout(pause);
    apply();
    endGesture();
    shown = input.value;
    stopTyping();
  };
  input.onblur = stopTyping;
  function stopTyping() {
    isTyping = false;
    if (input.value !== shown) input.value = shown;
  }

  const entries = [...setting.keywords.map((name) => ({ name, about: "" })), ...names];
  const element = make("div", { className: "field" }, input);
  if (entries.length > 0) element.append(menu(`${titled(setting.name)} choices`, entries, set));
  return {
    element,
    show(value) {
      shown = value === blank ? "" : value;
      if (!isTyping) input.value = shown;
    },
  };
}

/**
 * @param {string} label
 * @param {{name: string, about: string}[]} entries
 * @param {Setter} set
 */
function menu(label, entries, set) {
  const options = entries.map(({ name, about }) => new Option(about ? `${name}  ·  ${about}` : name, name));
  const select = make("select", { ariaLabel: label }, ...options);
  // With nothing selected, choosing the same entry again is a change too.
  select.selectedIndex = -1;
  select.onchange = () => set(select.value);
  select.onblur = select.onpointerdown = () => (select.selectedIndex = -1);
  return make("span", { className: "menu" }, icon("down"), select);
}

/**
 * @param {Setting} setting
 * @param {string[]} words
 * @param {Setter} set
 * @returns {Widget}
 */
export function choice(setting, words, set) {
  if (words.length <= 3 && words.join("").length <= MAX_SEGMENT_LETTERS) {
    return segments(titled(setting.name), words, set);
  }
  const select = make("select", { id: idOf(setting) }, ...words.map((word) => new Option(word)));
  select.onchange = () => set(select.value);
  return {
    element: make("div", { className: "field" }, select, icon("down")),
    show: (value) => (select.value = words.includes(value) ? value : drawnValue(setting.name)),
  };
}

/**
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function toggle(setting, set) {
  const element = make("input", { type: "checkbox", role: "switch", id: idOf(setting) });
  element.onchange = () => set(element.checked ? "on" : "off");
  return { element, show: (value) => (element.checked = ["on", "true", "yes"].includes(value)) };
}

/**
 * @param {string} label
 * @param {(color: string) => void} pick
 */
export function colorWell(label, pick) {
  const element = make("input", { type: "color", ariaLabel: label, onchange: endGesture });
  element.oninput = () => pick(element.value);
  return element;
}

/**
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function colorPicker(setting, set) {
  const element = colorWell(`${titled(setting.name)} picker`, (color) => set(color, true));
  return {
    element,
    show(value) {
      const [hex] = /^#[\da-f]{6}/i.exec(value) ?? /^#[\da-f]{6}/.exec(drawnValue(setting.name)) ?? [];
      element.classList.toggle("unset", !hex);
      if (hex) element.value = hex;
    },
  };
}

/**
 * The box that an option is typed into.
 * @param {Setting} setting
 * @param {string} placeholder
 */
export function textInput(setting, placeholder) {
  return make("input", {
    type: "text",
    id: idOf(setting),
    placeholder,
    spellcheck: false,
    autocomplete: "off",
  });
}
