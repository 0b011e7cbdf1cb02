// The control of an option that repeats.

import { iconButton, make } from "../common/dom.js";
import { textInput } from "./fields.js";
import { edit } from "../common/history.js";
import { changedList, itemsOf, wantedItems } from "../common/options.js";

/** @import {Setting} from "../editor/types.js" */
/** @import {Widget} from "./fields.js" */

/**
 * @param {Setting} setting
 * @returns {Widget[]} A field that adds an item, and the items.
 */
export function listEditor(setting) {
  const { name } = setting;
  const placeholder =
    name === "panel" ? "add one, as labels=number" : `add a ${setting.placeholder?.toLowerCase()}`;
  const input = textInput(setting, placeholder);
  input.onchange = () => {
    const item = input.value;
    // Cuts add up until they leave a tiling. Any other item that was refused gives way to the next.
    const earlier = () => (name === "remove" ? wantedItems(name) : itemsOf(name));
    if (item.trim() !== "") edit(name, () => changedList(name, [...earlier(), item]));
    input.value = "";
  };

  /**
   * @param {string} item
   * @param {number} index
   */
  function chip(item, index) {
    const remove = iconButton("close", `Delete ${name} ${item}`, () => {
      edit(name, () => changedList(name, wantedItems(name).toSpliced(index, 1)));
      input.focus();
    });
    const className = itemsOf(name).includes(item) ? "" : "refused";
    return make("li", { className, title: item }, make("span", {}, item), remove);
  }

  const chips = make("ul", { className: "chips" });
  let shownItems = "";
  function show() {
    const items = JSON.stringify([itemsOf(name), wantedItems(name)]);
    if (items !== shownItems) chips.replaceChildren(...wantedItems(name).map(chip));
    shownItems = items;
  }
  return [
    { element: make("div", { className: "field" }, input), show() {} },
    { element: chips, show },
  ];
}
