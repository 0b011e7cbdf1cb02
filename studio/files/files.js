// Files that are dropped on the page, pasted or chosen. Their contents decide what they are for.

import { settingNamed } from "../editor/catalog.js";
import { find } from "../common/dom.js";
import { edit, open } from "../common/history.js";
import { toast } from "../common/notices.js";
import { isActive } from "../common/options.js";
import { problemOf } from "../editor/refusal.js";
import { upload } from "../editor/requests.js";
import { showMarks } from "./marking.js";
import { forgetOldFiles } from "../editor/shelf.js";
import { state, update } from "../common/state.js";

/** @import {Edit, FileKind} from "../editor/types.js" */

/** @typedef {FileKind & {id: string, name: string}} Upload */

/** The editor's limit. A browser that is refused halfway through an upload does not learn why. */
const MAX_MEBIBYTES = 128;

const chooser = find("input", "chooser");

/** @type {Upload | undefined} The recipe that was dropped last. */
let lastRecipe;
/** @type {string | undefined} The option that the chooser is open for. */
let chosenFor;

/**
 * @param {File} file
 * @returns {Promise<Upload[]>} None, if the user has been told why.
 */
async function read(file) {
  const fail = (/** @type {string} */ why) => (toast(`${file.name} ${why}.`), []);
  if (file.size > MAX_MEBIBYTES << 20) return fail(`is larger than ${MAX_MEBIBYTES} MiB`);
  // A copy, since the file may change on the disk.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return fail("cannot be read");
  return upload(bytes).then(
    (kind) => [{ ...kind, name: file.name }],
    (error) => fail(`cannot be opened: ${problemOf(error).message}`),
  );
}

/**
 * @param {Upload[]} files
 * @returns {Edit}
 */
function added(files) {
  return { kind: "files", files: Object.fromEntries(files.map(({ name, id }) => [name, id])) };
}

/**
 * @param {string} option
 * @param {Upload[]} files Of several, the plainest counts. A font finds its other styles among the rest.
 * @param {boolean} isChosen Whether the user named the option.
 */
async function use(option, files, isChosen) {
  const [file, ...rest] = files.toSorted((a, b) => a.distanceFromRegular - b.distanceFromRegular);
  const isAccepted = await edit(option, [
    added(option === "font" ? rest : []),
    { kind: "file", option, name: file.name, id: file.id, isChosen },
  ]);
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
export async function take(dropped, option) {
  let files = (await Promise.all(dropped.map(read))).flat();
  if (files.length === 0) return;
  if (state.screen === "looks") update({ screen: "design" });
  if (option) return use(option, files, true);

  if (state.doc.options.roster && (files.length > 1 || files[0].purpose === "from")) {
    return showMarks(files.filter(({ purpose }) => purpose !== "roster"));
  }

  const recipe = files.find(({ purpose }) => purpose === "recipe");
  lastRecipe = recipe ?? lastRecipe;
  const waiting = state.refused.flatMap(({ edits }) => edits).some(({ kind }) => kind === "recipe");
  const isOpen = recipe || waiting || state.doc.recipe === lastRecipe?.name;
  // The files that a recipe names are the recipe's to use, and so are the other styles of its font.
  const named = files.filter(({ name }) => isOpen && lastRecipe?.names.includes(name));
  const ofRecipe = files.filter((file) => named.some(({ purpose }) => purpose === file.purpose));
  if (recipe) open([added(ofRecipe), { kind: "recipe", name: recipe.name, id: recipe.id }]);
  else if (ofRecipe.length > 0) edit("files", [added(ofRecipe)]);

  files = files.filter((file) => file.purpose !== "recipe" && !ofRecipe.includes(file));
  // The photograph comes first, since it may start a new document.
  for (const purpose of ["image", "mask", "motif", "roster", "from", "palette", "font", "cmyk"]) {
    const own = files.filter((file) => file.purpose === purpose);
    if (own.length > 0) use(purpose, own, Boolean(recipe));
  }
}

/** @param {string} [option] */
export function chooseFiles(option) {
  chosenFor = option;
  chooser.click();
}

/**
 * The files in a dropped folder, each named by its path, since a course site names a student's folder.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (let batch; (batch = await new Promise((resolve) => reader.readEntries(resolve))).length > 0;) {
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return files;
}

/**
 * The option whose control a file is over, if that takes files.
 * @param {DragEvent} event
 */
function optionUnder({ target }) {
  const name = target instanceof Element ? target.closest(".control")?.getAttribute("data-option") : null;
  const setting = settingNamed(name ?? "");
  return setting && (["file", "palette"].includes(setting.kind) || name === "motif")
    ? setting.name
    : undefined;
}

export function setUpFiles() {
  const docs = [state.doc, ...state.past, ...state.future, ...state.favorites];
  forgetOldFiles(docs.flatMap(({ files }) => Object.values(files)));

  const sign = find("div", "drop");
  chooser.onchange = () => {
    take([...(chooser.files ?? [])], chosenFor);
    chooser.value = "";
  };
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
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? [entry] : []));
    const files = [...event.dataTransfer.files].filter(({ name }) =>
      folders.every((folder) => folder.name !== name),
    );
    Promise.all(folders.map(filesIn)).then((inFolders) =>
      take([...files, ...inFolders.flat()], optionUnder(event)),
    );
  });
  addEventListener("paste", (event) => {
    if (!event.clipboardData?.files.length) return;
    event.preventDefault();
    take([...event.clipboardData.files]);
  });
}
