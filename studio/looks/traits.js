// What a seed of an edition has chosen. A trait can be pinned, so that every seed has it.

import { find, icon, make, swatch, titled } from "../common/dom.js";
import { edit } from "../common/history.js";
import { changed, inherited, keysOfRule } from "../common/options.js";
import { apply } from "../editor/requests.js";
import { state } from "../common/state.js";

/**
 * The options of the rules that go with no other.
 * @param {string[]} rules
 */
function leaders(rules) {
  return rules.map(keysOfRule).flatMap(([name, leader]) => (leader ? [] : name));
}

/** The options that the seed chooses. */
export function variedKeys() {
  return leaders(state.description?.values.vary ?? []);
}

/**
 * @param {string} name
 * @param {Record<string, string[]>} chosen The seed's values.
 * @param {boolean} isPinned
 */
function chip(name, chosen, isPinned) {
  const values = chosen[name];
  const shown = name === "palette" ? values.join().split(",").map(swatch) : [values.join(" ")];
  // The options that go with this one are pinned with it, so that they still suit it.
  const rules = [...inherited("vary"), ...(state.description?.values.vary ?? [])];
  const followers = rules.map(keysOfRule).flatMap(([follower, leader]) => (leader === name ? follower : []));
  const together = [...new Set([name, ...followers])];
  const onclick = () =>
    edit(
      name,
      together.flatMap((option) => changed(option, ...(isPinned ? [] : chosen[option]))),
    );
  const title = isPinned ? "Let the seed choose again" : "Give this to every seed";
  const properties = { onclick, title, ariaLabel: `Pin ${name}`, ariaPressed: String(isPinned) };
  return make("button", properties, icon("pin"), make("span", { className: "name" }, titled(name)), ...shown);
}

let latest = 0;

/** @param {number} seed */
export async function showTraits(seed) {
  const [bar, turn] = [find("div", "traits"), (latest += 1)];
  const pinned = leaders(inherited("vary")).filter((name) => name in state.doc.options);
  const names = [...new Set([...leaders(inherited("vary")), ...variedKeys()])].filter((name) =>
    [...pinned, ...variedKeys()].includes(name),
  );
  bar.hidden = names.length === 0;
  const chosen = bar.hidden
    ? null
    : await apply(state.doc, changed("seed", `${seed}`)).then(
        ({ description }) => description,
        () => null,
      );
  if (!chosen || turn !== latest) return;
  const chips = names.flatMap((name) =>
    chosen.values[name] ? chip(name, chosen.values, pinned.includes(name)) : [],
  );
  bar.replaceChildren(make("strong", {}, `Seed ${seed}`), ...chips);
}
