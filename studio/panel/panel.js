// The panel of controls: which show, and in what order.

import { catalog } from "../editor/catalog.js";
import { control } from "./control.js";
import { find, icon, make, titled } from "../common/dom.js";
import { drawnValue, isActive, refusedFor } from "../common/options.js";
import { state, watch } from "../common/state.js";

/** What comes first for each sort of picture. Every other option is under its declared group. */
const ESSENTIALS = {
  figure: [
    "figure",
    "order",
    "hole",
    "palette",
    "scheme",
    "shade",
    "labels",
    "steps",
    "narrate",
    "until-level",
    "grid",
    "size",
    "seeds",
    "pages",
  ],
  poster: [
    "seed",
    "motif",
    "mask",
    "image",
    "word",
    "palette",
    "size",
    "landscape",
    "view",
    "merge",
    "face",
    "animate",
    "duration",
  ],
  mosaic: [
    "image",
    "crop",
    "word",
    "tiles",
    "vivid",
    "scheme",
    "palette",
    "face",
    "size",
    "landscape",
    "focus",
  ],
};

/** @type {Record<string, string | undefined>} Other words under which people look for an option. */
const ALSO = {
  turn: "rotate rotation angle tilt",
  dpi: "resolution ppi quality",
  size: "paper dimensions width height format resolution",
  landscape: "portrait orientation",
  order: "depth recursion complexity",
  outline: "stroke border thickness",
  background: "transparent transparency alpha",
  margin: "padding border",
  image: "photo picture upload",
  view: "zoom scale",
  seed: "random variation shuffle",
  font: "typeface",
  round: "corner radius",
  labels: "numbers",
  vivid: "saturation",
  animate: "video movie loop",
  vary: "edition series traits",
  lang: "language translation",
  split: "triptych diptych panels tiles sheets",
  mask: "logo shape outline drawing",
  inks: "riso screen separation plates spot",
};

const controls = catalog.settings.map(control);
const search = find("input", "search");
const first = section("Essentials");
const groups = new Map(catalog.settings.map(({ group }) => [group, section(group)]));

/** @type {string[]} */
let arrangedFor = [];
/** @type {string[]} The options whose messages have been brought into sight. */
let revealed = [];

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
 * Whether an error names an option, which may then be the way out of it.
 * @param {string} name
 */
function mayMend(name) {
  const words = state.refused.flatMap(({ problem }) => `${problem.message} ${problem.hint}`.split(/[^\w⟦-]/));
  return words.includes(`⟦${name}`);
}

/** @param {string} words */
function american(words) {
  return words
    .replace(/(colo|neighbo)u/g, "$1")
    .replaceAll("grey", "gray")
    .replaceAll("centre", "center");
}

function show() {
  arrange();
  const query = american(search.value.trim().toLowerCase());
  for (const { setting, element, show, hasMessages } of controls) {
    const { name, help } = setting;
    const isFound =
      `--${name} ${titled(name)} ${setting.group} ${help} ${setting.choices.join(" ")} ${ALSO[name] ?? ""}`
        .toLowerCase()
        .includes(query);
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
  showMessages();
}

/**
 * @param {string} name
 * @param {boolean} scrolls
 */
function reveal(name, scrolls) {
  const element = controls.find(({ setting }) => setting.name === name)?.element;
  element?.closest("details")?.setAttribute("open", "");
  if (scrolls) element?.scrollIntoView({ block: "nearest" });
}

/** A new message opens its section, and the first of them shows under the picture too. */
function showMessages() {
  const speaking = controls.filter(({ hasMessages }) => hasMessages());
  const names = speaking.map(({ setting }) => setting.name);
  const fresh = names.filter((name) => !revealed.includes(name));
  fresh.forEach((name) => reveal(name, Boolean(refusedFor(name))));
  revealed = [...fresh, ...revealed.filter((name) => names.includes(name))];

  const button = find("button", "to-messages");
  const first = speaking.find(({ setting }) => refusedFor(setting.name)) ?? speaking.at(0);
  button.hidden = !first;
  if (!first) return;
  const { name } = first.setting;
  const text = first.element.querySelector(".message")?.firstChild?.textContent;
  const more = names.length > 1 ? `${names.length} messages. ` : "";
  button.className = `message ${refusedFor(name) ? "error" : "warning"}`;
  button.textContent = `${more}${titled(name)}${refusedFor(name) ? " is not changed" : ""}: ${text}`;
}

/** @param {import("../editor/types.js").Setting} setting */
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
  find("button", "to-messages").onclick = () => {
    // Each click goes on to the next.
    revealed.push(...revealed.splice(0, 1));
    reveal(revealed[0], true);
  };
  watch(["description", "shown", "refused", "pending"], show);
}
