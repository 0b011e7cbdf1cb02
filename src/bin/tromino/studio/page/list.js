// The control of an option that repeats.

import { iconButton, make } from "./dom.js";
import { textInput } from "./fields.js";
import { edit } from "./history.js";
import { changedList, itemsOf } from "./options.js";

/** @import {Setting} from "./types.js" */
/** @import {Widget} from "./fields.js" */

/**
 * @param {Setting} setting
 * @returns {Widget[]} A field that adds an item, and the items.
 */
export function listEditor(setting) {
  const { name } = setting;
  const placeholder = `add a ${setting.placeholder?.toLowerCase()}`;
  const input = textInput(setting, placeholder);
  input.onchange = () => {
    if (input.value.trim() !== "") edit(changedList(name, [...itemsOf(name), input.value]));
    input.value = "";
  };

  /**
   * @param {string} item
   * @param {number} index
   */
  function chip(item, index) {
    const remove = iconButton("close", `Delete ${name} ${item}`, () => {
      edit(changedList(name, itemsOf(name).toSpliced(index, 1)));
      input.focus();
    });
    return make("li", {}, make("span", {}, item), remove);
  }

  const chips = make("ul", { className: "chips" });
  let shownItems = "";
  function show() {
    const items = itemsOf(name);
    if (JSON.stringify(items) !== shownItems) chips.replaceChildren(...items.map(chip));
    shownItems = JSON.stringify(items);
  }
  return [
    { element: make("div", { className: "field" }, input), show() {} },
    { element: chips, show },
  ];
}
