// The looks to start from.

import { catalog, settingNamed } from "./catalog.js";
import { find } from "./dom.js";
import { open } from "./history.js";
import { SUBJECTS } from "./options.js";
import { BLANK, state, watch } from "./state.js";
import { Card } from "./thumbnails.js";

/** @import {Design} from "./types.js" */

/**
 * The user's own subject stays when a poster's look is chosen.
 * @param {string} preset
 * @returns {Design}
 */
function posterOf(preset) {
  const subject = Object.entries(state.design.options).filter(([name]) => SUBJECTS.includes(name));
  const files = subject.length > 0 ? state.design.files : {};
  return { ...BLANK, preset, options: Object.fromEntries(subject), files };
}

/**
 * @param {Design} design
 * @param {string} name
 * @param {string} about
 */
function cardOf(design, name, about) {
  return new Card(design, open).show(design, name, about).element;
}

export function setUpGallery() {
  const diagrams = settingNamed("figure")?.choices.slice(1) ?? [];
  find("ul", "figures").append(
    cardOf(BLANK, "plain", "every option at its default"),
    ...catalog.figures.map(({ name, about }) => cardOf({ ...BLANK, preset: name }, name, about)),
  );
  find("ul", "diagrams").append(
    ...diagrams.map((name) =>
      cardOf({ ...BLANK, preset: "textbook", options: { figure: [name], order: ["3"] } }, name, ""),
    ),
  );

  const posters = catalog.posters.map(({ name }) => new Card(posterOf(name), open));
  find("ul", "posters").append(...posters.map((card) => card.element));
  watch(["design", "screen"], () => {
    if (state.screen !== "looks") return;
    catalog.posters.forEach(({ name, about }, index) => posters[index].show(posterOf(name), name, about));
  });
}
