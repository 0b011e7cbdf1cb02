// Designs that the user has starred. The browser keeps them from one run to the next.

import { find, iconButton, once } from "./dom.js";
import { open } from "./history.js";
import { toast } from "./notices.js";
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

/** @param {Design[]} favorites */
function keep(favorites) {
  update({ favorites });
  remember("localStorage", "favorites", favorites);
}

/** @param {Design} design */
function nameOf(design) {
  const look = design.recipe ?? design.options.image?.[0] ?? design.preset ?? "plain";
  return design.options.seed ? `${look}, seed ${design.options.seed}` : look;
}

/** @param {Design} design */
function toggleFavorite(design) {
  const at = state.favorites.map(keyOf).indexOf(keyOf(design));
  keep(at < 0 ? [...state.favorites, design] : state.favorites.toSpliced(at, 1));
  const bringBack = () => isFavorite(design) || keep(state.favorites.toSpliced(at, 0, design));
  if (at >= 0) toast(`${nameOf(design)} is no longer a favorite.`, bringBack);
}

/**
 * @param {HTMLButtonElement} button
 * @param {() => Design} design
 */
export function stars(button, design) {
  button.onclick = once(() => toggleFavorite(design()));
  return button;
}

/** @param {Design} design */
function cardOf(design) {
  const card = new Card(() => open(() => design)).label(nameOf(design)).show(design);
  const star = stars(iconButton("star", `Forget ${nameOf(design)}`), () => design);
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
  const star = stars(find("button", "favorite"), () => state.design);
  watch(["design", "favorites"], () => (star.ariaPressed = String(isFavorite(state.design))));
  // Another tab may have changed them.
  addEventListener("storage", () => update({ favorites: recall("localStorage", "favorites") ?? [] }));
}
