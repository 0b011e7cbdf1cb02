// The panel of controls: which show, and in what order.

import { catalog } from "./catalog.js";
import { control } from "./control.js";
import { find, icon, make, titled } from "./dom.js";
import { drawnValue, isActive } from "./options.js";
import { state, watch } from "./state.js";

/** What comes first for each sort of picture. Every other option is under its declared group. */
const ESSENTIALS = {
  figure: ["figure", "order", "hole", "palette", "scheme", "shade", "labels", "steps", "grid", "size"],
  poster: ["seed", "motif", "image", "word", "palette", "size", "landscape", "view", "merge", "face"],
  mosaic: ["image", "word", "tiles", "vivid", "scheme", "palette", "face", "size", "landscape", "focus"],
};

const controls = catalog.settings.map(control);
const search = find("input", "search");
const first = section("Essentials");
const groups = new Map(catalog.settings.map(({ group }) => [group, section(group)]));

/** @type {string[]} */
let arrangedFor = [];
/** @type {string | null | undefined} */
let revealed = null;

/** @param {string} title */
function section(title) {
  const body = make("div");
  return { body, element: make("details", {}, make("summary", {}, title, icon("down")), body) };
}

function essentials() {
  if (isActive("tiles")) return ESSENTIALS.mosaic;
  return drawnValue("layout") === "poster" ? ESSENTIALS.poster : ESSENTIALS.figure;
}

/** Moving a control would end a drag on it, so this waits until the focus is elsewhere. */
function arrange() {
  const names = essentials();
  const isInUse = arrangedFor.length > 0 && find("div", "sections").contains(document.activeElement);
  if (names === arrangedFor || isInUse) return;
  arrangedFor = names;
  for (const { setting, element } of controls) groups.get(setting.group)?.body.append(element);
  first.body.append(
    ...names.flatMap((name) => controls.find(({ setting }) => setting.name === name)?.element ?? []),
  );
}

/**
 * Whether an option may be the way out of an error: the user set it, or the error names it.
 * @param {string} name
 */
function mayMend(name) {
  if (!state.problem) return false;
  const words = `${state.problem.message} ${state.problem.hint}`.split(/[^\w⟦-]/);
  return name in state.design.options || words.includes(`⟦${name}`);
}

function show() {
  arrange();
  const query = search.value.trim().toLowerCase();
  for (const { setting, element, show, hasMessages } of controls) {
    const { name, help } = setting;
    const isFound = `--${name} ${titled(name)} ${help}`.toLowerCase().includes(query);
    const matters = isActive(name) || mayMend(name) || element.contains(document.activeElement);
    show();
    element.toggleAttribute("hidden", !(isFound && matters) && !hasMessages());
  }
  let isEmpty = true;
  for (const { element, body } of [first, ...groups.values()]) {
    const isHidden = element.toggleAttribute("hidden", !body.querySelector(":scope > :not([hidden])"));
    isEmpty &&= isHidden;
    element.classList.toggle("warns", body.querySelector(".message") !== null);
    if (query) element.toggleAttribute("open", true);
  }
  find("p", "no-match").hidden = !isEmpty || !query;
  revealError();
}

function revealError() {
  if (state.problem?.option === revealed) return;
  revealed = state.problem?.option;
  const element = controls.find(({ setting }) => setting.name === revealed)?.element;
  element?.closest("details")?.setAttribute("open", "");
  element?.scrollIntoView({ block: "nearest" });
}

/** @param {import("./types.js").Setting} setting */
function explain({ name, help }) {
  find("p", "help").replaceChildren(make("code", {}, `--${name}`), " ", help);
}

export function setUpPanel() {
  first.element.open = true;
  find("div", "sections").append(...[first, ...groups.values()].map(({ element }) => element));
  for (const { setting, element } of controls) {
    element.addEventListener("pointerenter", () => explain(setting));
    element.addEventListener("focusin", () => explain(setting));
  }
  search.oninput = () => {
    groups.forEach(({ element }) => (element.open = false));
    show();
  };
  watch(["design", "shown", "problem"], show);
}
