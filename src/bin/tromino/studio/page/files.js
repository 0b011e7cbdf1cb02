// Files that are dropped on the page, pasted or chosen. Their contents decide what they are for.

import { settingNamed } from "./catalog.js";
import { find } from "./dom.js";
import { edit, open } from "./history.js";
import { toast } from "./notices.js";
import { isActive, ownOptions, valueOf, withOption } from "./options.js";
import { problemOf } from "./refusal.js";
import { upload } from "./requests.js";
import { forgetAllBut } from "./shelf.js";
import { BLANK, state, update } from "./state.js";

/** @import {Design, FileKind} from "./types.js" */

/** @typedef {FileKind & {id: string, name: string}} Upload */

/** The editor's limit. A browser that is refused halfway through an upload does not learn why. */
const MAX_MEBIBYTES = 128;

const chooser = find("input", "chooser");

/** @type {Upload | undefined} The recipe that was dropped last. */
let lastRecipe;

/**
 * @param {File} file
 * @returns {Promise<Upload[]>} None, if the user has been told why.
 */
async function read(file) {
  const fail = (/** @type {string} */ why) => (toast(`${file.name} ${why}.`), []);
  if (file.size > MAX_MEBIBYTES << 20) return fail(`is larger than ${MAX_MEBIBYTES} MiB`);
  // A copy, since the file may change on the disk.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return fail("cannot be read. If it is a folder, drop the files that are in it");
  return upload(new Blob([bytes])).then(
    (kind) => [{ ...kind, name: file.name }],
    (error) => fail(`cannot be opened: ${problemOf(error).message}`),
  );
}

/**
 * A file gets another name if a different one of its name serves another option.
 * @param {Design} design
 * @param {Upload} file
 */
function nameFor(design, { name, id, purpose }) {
  const others = Object.entries(design.options).flatMap(([option, values]) =>
    option === purpose ? [] : values,
  );
  const isTaken = (/** @type {string} */ wanted) =>
    [design.recipe, ...others].includes(wanted) && design.files[wanted] !== id;
  let free = name;
  for (let number = 2; isTaken(free); number += 1) free = name.replace(/(\.[^.]*)?$/, `-${number}$&`);
  if (free !== name) toast(`Another ${name} is in use, so the command calls this one ${free}.`);
  return free;
}

/**
 * @param {Design} design
 * @param {Upload[]} files
 * @returns {Design}
 */
function withFiles(design, files) {
  return {
    ...design,
    files: { ...design.files, ...Object.fromEntries(files.map(({ name, id }) => [name, id])) },
  };
}

/** A figure's small board and heavy lines would spoil a mosaic, so only the user's own options stay. */
function readyForAPhotograph() {
  if (valueOf("layout") === "poster" || isActive("tiles") || state.design.options.image) return state.design;
  return { ...BLANK, files: state.design.files, options: ownOptions() };
}

/**
 * @param {string} option
 * @param {Upload[]} files Of several, the plainest counts. A font finds its other styles among the rest.
 * @param {boolean} wasChosen Whether the user named the option.
 */
async function use(option, files, wasChosen) {
  const [file, ...rest] = files.toSorted((a, b) => a.distanceFromRegular - b.distanceFromRegular);
  const isAccepted = await edit(option, () => {
    const design = option === "image" && !wasChosen ? readyForAPhotograph() : state.design;
    const name = nameFor(design, { ...file, purpose: option });
    return withOption(
      withFiles(design, [...(option === "font" ? rest : []), { ...file, name }]),
      option,
      name,
    );
  });
  // The control of an option without effect is hidden, so nothing else would show where the file went.
  if (isAccepted && !isActive(option)) {
    toast(`${file.name} is the ${option} now, which has no effect on this picture yet.`);
  } else if (isAccepted && option !== "font" && rest.length > 0) {
    toast(`A picture has one ${option}, so only ${file.name} is used.`);
  }
}

/**
 * @param {File[]} dropped
 * @param {string} [option] What they are for.
 */
async function take(dropped, option) {
  let files = (await Promise.all(dropped.map(read))).flat();
  if (files.length === 0) return;
  if (state.screen === "looks") update({ screen: "design" });
  if (option) return use(option, files, true);

  const recipe = files.find(({ purpose }) => purpose === "recipe");
  lastRecipe = recipe ?? lastRecipe;
  const designs = [state.design, ...state.refused.map(({ attempt }) => attempt)];
  const isOpen = recipe || designs.some((design) => design.recipe === lastRecipe?.name);
  // The files that a recipe names are the recipe's to use, and so are the other styles of its font.
  const named = files.filter(({ name }) => isOpen && lastRecipe?.names.includes(name));
  const ofRecipe = files.filter((file) => named.some(({ purpose }) => purpose === file.purpose));
  if (recipe)
    open(() =>
      withFiles({ ...BLANK, files: state.design.files, recipe: recipe.name }, [...ofRecipe, recipe]),
    );
  else if (ofRecipe.length > 0) edit("files", () => withFiles(state.design, ofRecipe));

  files = files.filter((file) => file.purpose !== "recipe" && !ofRecipe.includes(file));
  // The photograph comes first, since it may start a new design.
  for (const purpose of ["image", "from", "palette", "font", "cmyk"]) {
    const own = files.filter((file) => file.purpose === purpose);
    if (own.length > 0) use(purpose, own, Boolean(recipe));
  }
}

/** @param {string} [option] */
export function chooseFiles(option) {
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    take(files, option);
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
  const designs = [state.design, ...state.past, ...state.future, ...state.favorites];
  forgetAllBut(designs.flatMap(({ files }) => Object.values(files)));

  const sign = find("div", "drop");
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
  addEventListener("paste", (event) => {
    if (!event.clipboardData?.files.length) return;
    event.preventDefault();
    take([...event.clipboardData.files]);
  });
}
