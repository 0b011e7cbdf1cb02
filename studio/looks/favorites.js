// Designs that the user has starred. The browser keeps them from one run to the next.

import { find, iconButton, once } from "../common/dom.js";
import { open } from "../common/history.js";
import { toast } from "../common/notices.js";
import { state, update, watch } from "../common/state.js";
import { recall, remember } from "../common/storage.js";
import { Card } from "./thumbnails.js";

/** @import {Document} from "../editor/types.js" */

/**
 * The same for two documents whose options were set in another order.
 * @param {Document} doc
 */
function keyOf({ preset, recipe, options, files }) {
  return JSON.stringify([preset, recipe, Object.entries(options).sort(), Object.entries(files).sort()]);
}

/** @param {Document} doc */
export function isFavorite(doc) {
  return state.favorites.map(keyOf).includes(keyOf(doc));
}

/** @param {Document[]} favorites */
function keep(favorites) {
  update({ favorites });
  remember("localStorage", "favorites", favorites);
}

/** @param {Document} doc */
function nameOf(doc) {
  const look = doc.recipe ?? doc.options.image?.[0] ?? doc.preset ?? "plain";
  return doc.options.seed ? `${look}, seed ${doc.options.seed}` : look;
}

/** @param {Document} doc */
function toggleFavorite(doc) {
  const at = state.favorites.map(keyOf).indexOf(keyOf(doc));
  keep(at < 0 ? [...state.favorites, doc] : state.favorites.toSpliced(at, 1));
  const bringBack = () => isFavorite(doc) || keep(state.favorites.toSpliced(at, 0, doc));
  if (at >= 0) toast(`${nameOf(doc)} is no longer a favorite.`, bringBack);
}

/**
 * @param {HTMLButtonElement} button
 * @param {() => Document | Promise<Document>} doc
 */
export function stars(button, doc) {
  button.onclick = once(async () => toggleFavorite(await doc()));
  return button;
}

/** @param {Document} doc */
function cardOf(doc) {
  const card = new Card(() => open([{ kind: "open", document: doc }])).label(nameOf(doc)).show(doc);
  const star = stars(iconButton("star", `Forget ${nameOf(doc)}`), () => doc);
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
    cards = new Map(state.favorites.map((doc) => [keyOf(doc), cards.get(keyOf(doc)) ?? cardOf(doc)]));
    list.replaceChildren(...cards.values());
    list.closest("section")?.toggleAttribute("hidden", cards.size === 0);
  });
}

export function setUpFavorites() {
  listFavorites(find("ul", "favorites"));
  listFavorites(find("ul", "kept"));
  const star = stars(find("button", "favorite"), () => state.doc);
  watch(["doc", "favorites"], () => (star.ariaPressed = String(isFavorite(state.doc))));
  // Another tab may have changed them.
  addEventListener("storage", () => update({ favorites: recall("localStorage", "favorites") ?? [] }));
}
