// Designs that the user has starred. The browser keeps them from one run to the next.

import { find, iconButton } from "./dom.js";
import { open } from "./history.js";
import { state, update, watch } from "./state.js";
import { recall, remember } from "./storage.js";
import { Card } from "./thumbnails.js";

/** @import {Design} from "./types.js" */

/**
 * The same for two designs whose options were set in another order.
 * @param {Design} design
 */
function keyOf({ preset, recipe, options, files }) {
  return JSON.stringify([preset, recipe, Object.entries(options).sort(), Object.entries(files).sort()]);
}

/** @param {Design} design */
export function isFavorite(design) {
  return state.favorites.map(keyOf).includes(keyOf(design));
}

/** @param {Design} design */
export function toggleFavorite(design) {
  const others = state.favorites.filter((other) => keyOf(other) !== keyOf(design));
  update({ favorites: isFavorite(design) ? others : [...others, design] });
  remember("localStorage", "favorites", state.favorites);
}

/** @param {Design} design */
function cardOf(design) {
  const look = design.recipe ?? design.options.image?.[0] ?? design.preset ?? "plain";
  const name = design.options.seed ? `${look}, seed ${design.options.seed}` : look;
  const card = new Card(design, open).show(design, name);
  const star = iconButton("star", `Forget ${name}`, () => toggleFavorite(design));
  star.classList.add("starred");
  card.element.append(star);
  return card.element;
}

/**
 * Keeps a list on the page filled with the favorites. Its section shows only if there are some.
 * @param {HTMLUListElement} list
 */
function listFavorites(list) {
  /** @type {Map<string, HTMLElement>} */
  let cards = new Map();
  watch(["favorites"], () => {
    cards = new Map(
      state.favorites.map((design) => [keyOf(design), cards.get(keyOf(design)) ?? cardOf(design)]),
    );
    list.replaceChildren(...cards.values());
    list.closest("section")?.toggleAttribute("hidden", cards.size === 0);
  });
}

export function setUpFavorites() {
  listFavorites(find("ul", "favorites"));
  listFavorites(find("ul", "kept"));
  const star = find("button", "favorite");
  star.onclick = () => toggleFavorite(state.design);
  watch(["design", "favorites"], () => (star.ariaPressed = String(isFavorite(state.design))));
  // Another tab may have changed them.
  addEventListener("storage", () => update({ favorites: recall("localStorage", "favorites") ?? [] }));
}
