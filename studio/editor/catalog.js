// The options, presets, palettes and papers that this tromino has.

import { getCatalog } from "./requests.js";

export const catalog = await getCatalog();

/** @param {string} name */
export function settingNamed(name) {
  return catalog.settings.find((setting) => setting.name === name);
}
