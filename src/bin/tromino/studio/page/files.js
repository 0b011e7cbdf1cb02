// Files that are dropped on the page or chosen. Only their bytes and their own names are sent.

import { settingNamed } from "./catalog.js";
import { find } from "./dom.js";
import { edit, open } from "./history.js";
import { toast } from "./notices.js";
import { isActive, valueOf, withOption } from "./options.js";
import { problemOf, upload } from "./server.js";
import { BLANK, state, update, watch } from "./state.js";

/** The server's limit. A browser that is refused halfway through an upload does not learn why. */
const MAX_MEBIBYTES = 128;

const STYLED = /bold|italic|oblique/i;

const chooser = find("input", "chooser");

/** @type {{name: string, purpose: string}[]} Files whose picture is still to come. */
let justOpened = [];

/** The control of an option without effect is hidden, so nothing else would show where a file went. */
function tellOfIdleFiles() {
  if (state.shown?.design !== state.design) return;
  const idle = justOpened.find(({ name, purpose }) => valueOf(purpose) === name && !isActive(purpose));
  if (idle) toast(`${idle.name} is the ${idle.purpose} now, which has no effect on this picture yet.`);
  justOpened = [];
}

/**
 * @param {File[]} files
 * @param {string} [option] What they are for. Without it, their kinds decide.
 */
async function take(files, option) {
  const uploads = [];
  for (const file of files) {
    if (file.size > MAX_MEBIBYTES << 20) return toast(`${file.name} is larger than ${MAX_MEBIBYTES} MiB.`);
    try {
      const { id, purpose } = await upload(file);
      uploads.push({ name: file.name, id, purpose: option ?? purpose });
    } catch (error) {
      return toast(`Cannot open ${file.name}: ${problemOf(error).message}.`);
    }
  }
  const ids = { ...state.design.files, ...Object.fromEntries(uploads.map(({ name, id }) => [name, id])) };
  // The files that come with a recipe, or that it has asked for, are the recipe's to use.
  const recipe = uploads.find(({ purpose }) => purpose === "recipe");
  if (recipe) return open({ ...BLANK, recipe: recipe.name, files: ids });

  // A figure's small board and heavy lines would spoil a mosaic.
  const isFigure = valueOf("layout") !== "poster" && !isActive("tiles");
  const startsAnew =
    !option && isFigure && uploads.some(({ purpose }) => purpose === "image") && !state.problem;
  let design = { ...(startsAnew ? BLANK : state.design), files: ids };
  // Of several files for one option the last counts. A font finds its other styles among the rest.
  uploads.sort((a, b) => Number(STYLED.test(b.name)) - Number(STYLED.test(a.name)));
  for (const { name, purpose } of uploads) {
    if (state.problem?.message.includes(`cannot read ${name}: drop`)) continue;
    if (!settingNamed(purpose)) return toast(`The studio has no use for ${name}.`);
    design = withOption(design, purpose, name);
  }
  edit(design);
  justOpened = uploads;
  if (state.screen === "looks") update({ screen: "design" });
}

/** @param {string} [option] */
export function chooseFiles(option) {
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length > 0) take(files, option);
  };
  chooser.click();
}

/**
 * The option whose control a file is over, if that takes files.
 * @param {DragEvent} event
 */
function optionUnder({ target }) {
  const name = target instanceof Element ? target.closest(".control")?.getAttribute("data-option") : null;
  const setting = settingNamed(name ?? "");
  return setting?.kind === "file" || setting?.kind === "palette" ? setting.name : undefined;
}

export function setUpFiles() {
  const sign = find("div", "drop");
  watch(["shown"], tellOfIdleFiles);
  find("button", "open").onclick = () => chooseFiles();
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const option = optionUnder(event);
    find("strong", "drop-purpose").textContent = option ? `Drop to use as the ${option}` : "Drop to open";
    sign.hidden = false;
  });
  addEventListener("dragleave", (event) => (sign.hidden ||= event.relatedTarget === null));
  addEventListener("drop", (event) => {
    sign.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files], optionUnder(event));
  });
}
