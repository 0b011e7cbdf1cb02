// The palette's control: its colors to pick one by one, and the named palettes.

import { catalog } from "../editor/catalog.js";
import { iconButton, make } from "../common/dom.js";
import { colorWell } from "./fields.js";
import { drawnValue } from "../common/options.js";

/** @import {Named, Setting} from "../editor/types.js" */
/** @import {Setter, Widget} from "./fields.js" */

const HEX_LIST = /^#[\da-f]{6}(,#[\da-f]{6})*$/i;

/**
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function paletteEditor(setting, set) {
  /** @type {string[]} */
  let colors = [];
  /** @type {HTMLInputElement[]} */
  const wells = [];
  const strip = make("div", { className: "strip" });
  const fewer = iconButton("minus", "Drop the last color", () => set(colors.slice(0, -1).join()));
  const more = iconButton("plus", "Add a color", () => set([...colors, "#808080"].join()));
  const swatches = catalog.palettes.map((palette) => swatch(palette, set));

  function addWell() {
    const index = wells.length;
    const pick = (/** @type {string} */ color) => set(colors.with(index, color).join(), true);
    wells.push(strip.appendChild(colorWell(`Color ${index + 1}`, pick)));
  }

  return {
    element: make(
      "div",
      { className: "palette" },
      make("div", { className: "line" }, strip, fewer, more),
      make("div", { className: "swatches", role: "group", ariaLabel: "Named palettes" }, ...swatches),
    ),
    show(value) {
      const drawn = drawnValue(setting.name);
      colors = (HEX_LIST.test(value) ? value : drawn).split(",").filter((color) => HEX_LIST.test(color));
      // The wells stay the same elements, or an open picker would close.
      while (wells.length < colors.length) addWell();
      wells.splice(colors.length).forEach((well) => well.remove());
      wells.forEach((well, index) => (well.value = colors[index]));
      fewer.disabled = colors.length < 2;
      catalog.palettes.forEach(
        (named, index) => (swatches[index].ariaPressed = `${named.colors.join() === drawn}`),
      );
    },
  };
}

/**
 * @param {Named} palette
 * @param {Setter} set
 */
function swatch({ name, about, colors }, set) {
  const button = make("button", { type: "button", ariaLabel: name, title: `${name}: ${about}` });
  button.onclick = () => set(name);
  for (const color of colors) button.appendChild(make("span")).style.background = color;
  return button;
}
