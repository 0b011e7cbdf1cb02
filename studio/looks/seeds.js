// A sheet of the current document with other seeds.

import { find, iconButton } from "../common/dom.js";
import { isFavorite, stars } from "./favorites.js";
import { edit, open } from "../common/history.js";
import { changed, isActive, valueOf } from "../common/options.js";
import { apply } from "../editor/requests.js";
import { state, update, watch } from "../common/state.js";
import { Card } from "./thumbnails.js";
import { showTraits, variedKeys } from "./traits.js";

const SHEET = 12;

/** Short enough to remember. */
export function randomSeed() {
  return 1 + Math.floor(Math.random() * 9999);
}

/** @param {number} index Its place on the sheet. */
function seedCard(index) {
  const edits = () => changed("seed", `${state.firstSeed + index}`);
  const card = new Card(() => open(edits()));
  const star = stars(
    iconButton("star", "Keep"),
    async () => card.doc ?? (await apply(state.doc, edits())).document,
  );
  card.onDrawn = () => (star.ariaPressed = String(card.doc !== null && isFavorite(card.doc)));
  const pin = iconButton("pin", "Traits", () => update({ inspected: index }));
  pin.classList.add("second");
  card.element.append(pin, star);
  return { card, star, pin, edits };
}

export function setUpSeeds() {
  const sheet = Array.from({ length: SHEET }, (_, index) => seedCard(index));
  find("ul", "sheet").append(...sheet.map(({ card }) => card.element));
  const previous = find("button", "previous-seeds");
  previous.onclick = () => update({ firstSeed: Math.max(1, state.firstSeed - SHEET) });
  find("button", "next-seeds").onclick = () => update({ firstSeed: state.firstSeed + SHEET });
  find("button", "shuffle").onclick = () => update({ firstSeed: randomSeed() });
  find("button", "random-hole").onclick = () => edit("hole", changed("hole", "distinct"));

  watch(["shown", "screen", "firstSeed", "inspected", "favorites"], () => {
    if (state.screen !== "seeds" || !state.shown) return;
    const { page } = state.shown;
    find("ul", "sheet").classList.toggle("upright", page[1] > 1.2 * page[0]);
    find("span", "seeds-advice").textContent = isActive("seed")
      ? "Click a picture to use it, or its star to keep it."
      : "Nothing in this picture is left to chance.";
    showTraits(state.firstSeed + state.inspected);
    previous.disabled = state.firstSeed === 1;
    find("button", "random-hole").hidden =
      !isActive("hole") || ["random", "distinct"].includes(valueOf("hole")) || variedKeys().length > 0;
    sheet.forEach(({ card, star, pin, edits }, index) => {
      const seed = state.firstSeed + index;
      card.label(`Seed ${seed}`).show(state.doc, edits()).onDrawn();
      star.title = star.ariaLabel = `Keep seed ${seed}`;
      pin.title = pin.ariaLabel = `Show the traits of seed ${seed}`;
      Object.assign(pin, {
        hidden: variedKeys().length === 0,
        ariaCurrent: String(index === state.inspected),
      });
    });
  });
}
