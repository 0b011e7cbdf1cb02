// What a seed of an edition has chosen. A trait can be pinned, so that every seed has it.

import { find, icon, make, swatch, titled } from "../common/dom.js";
import { edit } from "../common/history.js";
import { changed, inherited, keyOfRule } from "../common/options.js";
import { apply } from "../editor/requests.js";
import { state } from "../common/state.js";

/** The options that the seed chooses. */
export function variedKeys() {
  return state.description?.values.vary?.map(keyOfRule) ?? [];
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {boolean} isPinned
 */
function chip(name, values, isPinned) {
  const shown = name === "palette" ? values.join().split(",").map(swatch) : [values.join(" ")];
  const onclick = () => edit(name, changed(name, ...(isPinned ? [] : values)));
  const title = isPinned ? "Let the seed choose again" : "Give this to every seed";
  const properties = { onclick, title, ariaLabel: `Pin ${name}`, ariaPressed: String(isPinned) };
  return make("button", properties, icon("pin"), make("span", { className: "name" }, titled(name)), ...shown);
}

let latest = 0;

/** @param {number} seed */
export async function showTraits(seed) {
  const [bar, turn] = [find("div", "traits"), (latest += 1)];
  const pinned = inherited("vary")
    .map(keyOfRule)
    .filter((name) => name in state.doc.options);
  const names = [...new Set([...inherited("vary").map(keyOfRule), ...variedKeys()])].filter((name) =>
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
    chosen.values[name] ? chip(name, chosen.values[name], pinned.includes(name)) : [],
  );
  bar.replaceChildren(make("strong", {}, `Seed ${seed}`), ...chips);
}
