// The looks to start from. Each shows the user's own subject, size and words.

import { catalog, settingNamed } from "./catalog.js";
import { find } from "./dom.js";
import { open } from "./history.js";
import { ownOptions } from "./options.js";
import { getLooks } from "./requests.js";
import { BLANK, state, watch } from "./state.js";
import { Card } from "./thumbnails.js";

/** @import {Design} from "./types.js" */

/** @typedef {{name: string, about: string, design: (looks: Record<string, Design>) => Design}} Look */

/**
 * @param {{name: string, about: string}} preset
 * @returns {Look}
 */
function ofPreset({ name, about }) {
  return { name, about, design: (looks) => looks[name] };
}

/**
 * @param {string} name
 * @returns {Look}
 */
function ofFigure(name) {
  const design = () => {
    const options = { ...ownOptions(), figure: [name], order: ["3"] };
    return { ...BLANK, files: state.design.files, preset: "textbook", options };
  };
  return { name, about: "", design };
}

export function setUpGallery() {
  /** @type {Record<string, Look[]>} */
  const lists = {
    figures: [
      { name: "plain", about: "every option at its default", design: () => BLANK },
      ...catalog.figures.map(ofPreset),
    ],
    posters: catalog.posters.map(ofPreset),
    diagrams: settingNamed("figure")?.choices.slice(1).map(ofFigure) ?? [],
  };
  const cards = Object.entries(lists).flatMap(([id, looks]) =>
    looks.map((look) => {
      const card = new Card(() => open(async () => look.design(await getLooks(state.design))));
      find("ul", id).append(card.label(look.name, look.about).element);
      return { look, card };
    }),
  );
  watch(["description", "screen"], async () => {
    const { design, description, screen } = state;
    const looks = screen === "looks" && description && (await getLooks(design).catch(() => null));
    if (looks && design === state.design) cards.forEach(({ look, card }) => card.show(look.design(looks)));
  });
}
