// Sliders for numbers, lengths and percentages.

import { clamp, make, titled } from "../common/dom.js";
import { endGesture } from "../common/history.js";
import { drawnValue } from "../common/options.js";

/** @import {Setting} from "../editor/types.js" */
/** @import {Setter, Widget} from "./fields.js" */

/**
 * @typedef {object} Scale
 * @property {number} least
 * @property {number} most
 * @property {number} step Values are multiples of this, or finer on a curved scale.
 * @property {boolean} [isCurved] Whether small values get more of the track.
 */

/**
 * The useful part of some wide ranges. Any other option slides over all that it declares, and a
 * value outside can always be typed.
 * @type {Record<string, (() => [number, number]) | undefined>}
 */
const USEFUL = {
  order: () => [1, 12],
  duration: () => [1, 20],
  fps: () => [1, 60],
  dpi: () => [72, 600],
  turn: () => [-180, 180],
  merge: () => [0, 1],
  tiles: () => [100, 30_000],
  columns: () => [1, 10],
  dividers: () => [0, levels()],
  "until-level": () => [0, levels()],
  "until-tile": () => [0, (4 ** levels() - 1) / 3],
  "tone-base": () => [-1, 2],
  "tone-ring": () => [-0.5, 0.5],
  "tone-depth": () => [-0.5, 0.5],
  "tone-distance": () => [-2, 2],
  "tone-drift": () => [0, 0.5],
  contrast: () => [0, 0.2],
};

/** @type {Record<string, number | undefined>} The end of a length's slider, by its unit. */
const LONGEST = { "%": 25, px: 200, pt: 48, mm: 40, cm: 4, in: 2 };
/** A range wider than this gets a curved scale. */
const WIDEST_LINEAR = 2000;
const CURVED_STOPS = 200;

function levels() {
  return Math.min(Number(drawnValue("order") || 6), 12);
}

/**
 * @param {string} label
 * @param {() => Scale} scaleNow
 * @param {(value: number) => void} slide
 */
function slider(label, scaleNow, slide) {
  const element = make("input", { type: "range", ariaLabel: label, onchange: endGesture });
  let lastSlid = NaN;
  element.oninput = () => {
    const { least, most, step, isCurved } = scaleNow();
    const curved = Number(
      (least + (most - least) * (element.valueAsNumber / CURVED_STOPS) ** 3).toPrecision(3),
    );
    const rounded = Number(curved.toFixed(step < 1 ? 3 : 0));
    lastSlid = isCurved ? clamp(rounded, least, most) : element.valueAsNumber;
    slide(lastSlid);
  };
  /**
   * @param {number} value Not a number, for a keyword.
   * @param {string} text
   */
  function show(value, text) {
    const { least, most, step, isCurved } = scaleNow();
    Object.assign(
      element,
      isCurved ? { min: 0, max: CURVED_STOPS, step: 1 } : { min: least, max: most, step },
    );
    const known = Number.isNaN(value) ? least : clamp(value, least, most);
    // Several stops of a curve can round to one value, and the thumb must be able to pass them.
    if (value !== lastSlid || document.activeElement !== element) {
      element.valueAsNumber = isCurved ? Math.cbrt((known - least) / (most - least)) * CURVED_STOPS : known;
    }
    element.ariaValueText = text;
    element.classList.toggle("unset", Number.isNaN(value));
  }
  return { element, show };
}

/**
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function numberSlider(setting, set) {
  function scale() {
    const [least, most] = USEFUL[setting.name]?.() ?? setting.range ?? [0, 1];
    const step =
      setting.kind === "whole" ? 1 : Math.min(1, 10 ** Math.floor(Math.log10((most - least) / 100)));
    return { least, most, step, isCurved: most - least > WIDEST_LINEAR };
  }
  const { element, show } = slider(`${titled(setting.name)} slider`, scale, (value) => set(`${value}`, true));
  return { element, show: (text) => show(parseFloat(text), text) };
}

/**
 * It keeps the unit that the length has.
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function lengthSlider(setting, set) {
  const usualUnit = setting.help.includes("percentage") ? "%" : "pt";
  let unit = usualUnit;
  const scale = () => ({ least: 0, most: LONGEST[unit] ?? 1, step: 0.001, isCurved: true });
  const { element, show } = slider(`${titled(setting.name)} slider`, scale, (value) =>
    set(value + unit, true),
  );
  return {
    element,
    show(text) {
      const given = /[\d.]\s*(%|[a-z]{2})$/.exec(text)?.[1];
      unit = given && LONGEST[given] && text !== "0px" ? given : usualUnit;
      show(parseFloat(text), text);
    },
  };
}

/**
 * A share of the board's side.
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function spanSlider(setting, set) {
  const scale = () => ({ least: 0.5, most: 100, step: 0.1, isCurved: true });
  const { element, show } = slider(`${titled(setting.name)} slider`, scale, (value) =>
    set(`${value}%`, true),
  );
  return { element, show: (text) => show(text.endsWith("%") ? parseFloat(text) : NaN, text) };
}

/**
 * Two sliders, which show while a place is given as percentages down and across.
 * @param {Setting} setting
 * @param {Setter} set
 * @returns {Widget}
 */
export function placeSliders(setting, set) {
  let shares = [50, 50];
  const scale = () => ({ least: 0, most: 100, step: 0.5 });
  const sliders = ["down", "across"].map((direction, axis) =>
    slider(`${titled(setting.name)} ${direction}`, scale, (value) => {
      shares[axis] = value;
      set(`${shares[0]}%,${shares[1]}%`, true);
    }),
  );
  const element = make("div", { className: "pair" }, "↓", sliders[0].element, "→", sliders[1].element);
  return {
    element,
    show(text) {
      const match = /^([\d.]+)%,([\d.]+)%$/.exec(text);
      element.hidden = !match;
      shares = match?.slice(1).map(Number) ?? shares;
      sliders.forEach(({ show }, axis) => show(shares[axis], `${shares[axis]}%`));
    },
  };
}
