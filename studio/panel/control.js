// One option's row in the panel, built from its declaration.

import { catalog } from "../editor/catalog.js";
import { iconButton, make, titled } from "../common/dom.js";
import { choice, colorPicker, idOf, textField, toggle } from "./fields.js";
import { chooseFiles } from "../files/files.js";
import { dismiss, edit } from "../common/history.js";
import { listEditor } from "./list.js";
import { message, showMessages } from "../common/notices.js";
import { changed, refusedFor, refusedValues, valueOf } from "../common/options.js";
import { paletteEditor } from "./palette.js";
import { randomSeed } from "../looks/seeds.js";
import { lengthSlider, numberSlider, placeSliders, spanSlider } from "./sliders.js";
import { state } from "../common/state.js";

/** @import {Setting} from "../editor/types.js" */
/** @import {Setter, Widget} from "./fields.js" */

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} act
 * @returns {Widget}
 */
function action(name, label, act) {
  return { element: iconButton(name, label, act), show() {} };
}

/**
 * `random` becomes a number here, so that it is short.
 * @param {Setting} setting
 * @param {Setter} set
 */
function seedWidgets(setting, set) {
  /** @type {Setter} */
  const setSeed = (value, isUnderWay) =>
    set(/^\s*random\s*$/i.test(value ?? "") ? `${randomSeed()}` : value, isUnderWay);
  return [textField(setting, setSeed), action("shuffle", "Try another seed", () => setSeed("random"))];
}

/**
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget[]}
 */
function widgetsFor(setting, set) {
  const { name, kind, keywords, range } = setting;
  const field = () => textField(setting, set);
  const browse = () => action("folder", `Choose a file for ${name}`, () => chooseFiles(name));
  /** @type {Setter} */
  const chooseOrBrowse = (value) => (value === "drawing" ? chooseFiles(name) : set(value));
  if (setting.repeats) return listEditor(setting);
  if (name === "motif") return [choice(setting, [...setting.choices, "drawing"], chooseOrBrowse), browse()];
  if (name === "seed") return seedWidgets(setting, set);
  if (kind === "whole" && range && range[1] - range[0] === 1 && keywords.length === 0) {
    return [choice(setting, range.map(String), set)];
  }
  switch (kind) {
    case "switch":
      return [keywords.length > 0 ? choice(setting, [...keywords, "on", "off"], set) : toggle(setting, set)];
    case "choice":
      return [choice(setting, [...keywords, ...setting.choices], set)];
    case "whole":
    case "number":
      return [numberSlider(setting, set), field()];
    case "length":
      return [lengthSlider(setting, set), field()];
    case "size":
      return [textField(setting, set, catalog.papers)];
    case "color":
      return [colorPicker(setting, set), field()];
    case "palette":
      return [field(), browse(), paletteEditor(setting, set)];
    case "place":
      return setting.placeholder === "SPAN"
        ? [spanSlider(setting, set), field()]
        : [field(), placeSliders(setting, set)];
    case "file":
      return [field(), browse()];
    case "text":
      return [field()];
  }
}

/** @param {Setting} setting */
export function control(setting) {
  const { name } = setting;
  /** @type {Setter} */
  const set = (value, isUnderWay) =>
    void edit(name, value === null ? changed(name) : changed(name, value), isUnderWay);
  const widgets = widgetsFor(setting, set);
  const inputs = make("div", { className: "inputs" }, ...widgets.map((widget) => widget.element));
  const messages = make("div", { className: "messages", id: `messages-${name}`, ariaLive: "polite" });
  const help = make("span", { id: `help-${name}`, hidden: true }, setting.help);
  const label = make("label", { htmlFor: idOf(setting) }, titled(name));
  const reset = iconButton("reset", `Reset ${name}`, () => {
    if (refusedFor(name)) dismiss(name);
    else set(null);
    if (main instanceof HTMLElement) main.focus();
  });
  const element = make("div", { className: "control" }, label, inputs, reset, messages, help);
  element.dataset.option = name;
  const main = inputs.querySelector(`#${idOf(setting)}`) ?? widgets[0].element;
  main.setAttribute("aria-describedby", `${messages.id} ${help.id}`);

  let shownFacts = "";
  function show() {
    // While its change is being checked, a control keeps what the user put in it.
    if (state.pending.some(({ option }) => option === name)) return void (shownFacts = "");
    const refused = refusedFor(name);
    const value = refusedValues(name)?.at(-1) ?? valueOf(name);
    const warnings = state.shown?.warnings.filter((warning) => warning.option === name) ?? [];
    // Most controls stay as they are from frame to frame. Some sliders end where the order says.
    const values = [
      state.doc.options[name],
      state.description?.values[name],
      state.description?.values.order,
    ];
    const facts = JSON.stringify([value, values, refusedValues(name), refused?.problem, warnings]);
    if (facts === shownFacts) return;
    shownFacts = facts;

    widgets.forEach((widget) => widget.show(value));
    showMessages(messages, [
      ...(refused ? [message(refused.problem, "error", name)] : []),
      ...warnings.map((warning) => message(warning, "warning", name)),
    ]);
    main.ariaInvalid = String(Boolean(refused));
    element.classList.toggle("changed", name in state.doc.options || Boolean(refused));
  }
  return { setting, element, show, hasMessages: () => messages.hasChildNodes() };
}
