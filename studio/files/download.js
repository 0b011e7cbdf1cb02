// The dialog that makes files. A download goes on when the dialog is closed.

import { commandFor, copiesFrom, fileStem } from "./command.js";
import { find, make, swatch } from "../common/dom.js";
import { message, toast, worded } from "../common/notices.js";
import { problemOf } from "../editor/refusal.js";
import { getFile, getOffers } from "../editor/requests.js";
import { state, watch } from "../common/state.js";

/** @import {Edit, Offers} from "../editor/types.js" */

const FORMATS = [
  { extension: "png", name: "PNG", about: "Pixels, at the page's resolution" },
  { extension: "jpg", name: "JPEG", about: "Pixels in a small file, for print shops" },
  { extension: "tif", name: "TIFF", about: "Pixels without loss, also in CMYK" },
  { extension: "pdf", name: "PDF", about: "Vectors at an exact size, for print" },
  { extension: "svg", name: "SVG", about: "Vectors, for editors and plotters" },
  { extension: "tex", name: "TikZ", about: "A picture for LaTeX" },
  { extension: "apng", name: "APNG", about: "Motion or steps, in full color" },
  { extension: "gif", name: "GIF", about: "Motion or steps, in 256 colors" },
  { extension: "mp4", name: "MP4", about: "Motion or steps as a video" },
  { extension: "csv", name: "Pieces", about: "A list of the Ls, to build from" },
  { extension: "html", name: "Lesson", about: "A web page of steps, or an exercise" },
  { extension: "toml", name: "Recipe", about: "Every option, to draw it again" },
];
/** These hold all the steps, or none. */
const WITHOUT_A_STEP = ["apng", "gif", "mp4", "html", "toml"];
/** These hold all the parts of a split page. */
const WITHOUT_A_PART = ["pdf", "csv", "toml"];
const WITHOUT_PLATES = ["csv", "toml"];
/** Time for the browser to take a file over before its memory is freed. */
const HANDOVER_MS = 60_000;

const dialog = find("dialog", "download");
const onlyStep = find("input", "only-step");
const outcome = find("div", "download-outcome");
const formats = FORMATS.map(formatChoice);

let format = FORMATS[0].extension;
/** The format that suited the picture when the dialog was last open. */
let suited = format;
/** `""` for the picture in color, `all`, or an ink. */
let plate = "";
/** @type {Offers} */
let offers = { inks: [], refusals: {} };
/** @type {AbortController | null} */
let running = null;

/** The step that the user could have alone. */
function stepOnOffer() {
  return WITHOUT_A_STEP.includes(format) || state.description?.hasPages || state.shown?.parts.length
    ? null
    : (state.shown?.step ?? null);
}

/** What to ask for, each file's name, and the name that the command takes for them. */
function plan() {
  const partCount = WITHOUT_A_PART.includes(format) ? 0 : (state.shown?.parts.length ?? 0);
  const parts = partCount > 0 ? [...Array(partCount).keys()] : [null];
  const step = onlyStep.checked ? stepOnOffer() : null;
  const inks = offers.inks.filter((ink) => !WITHOUT_PLATES.includes(format) && [ink, "all"].includes(plate));
  const isNumbered = step !== null || partCount > 0;
  const pattern = `${fileStem()}${inks.length > 0 ? "-{ink}" : ""}${isNumbered ? "-{n}" : ""}.${format}`;
  const digits = `${partCount || state.description?.steps}`.length;
  const files = (inks.length > 0 ? inks : [null]).flatMap((ink) =>
    parts.map((part) => {
      const number = `${(part ?? step ?? 0) + 1}`.padStart(digits, "0");
      return { ink, part, name: pattern.replace("{n}", number).replace("{ink}", ink ?? "") };
    }),
  );
  return { step, pattern, files };
}

/** @param {string} value */
function plateChoice(value) {
  const radio = make("input", { type: "radio", name: "plate", value, checked: value === plate });
  radio.onchange = () => ((plate = value), show());
  const name = { "": "In color", all: "All plates" }[value];
  return make("label", {}, radio, ...(name ? [name] : [swatch(`#${value}`), `#${value}`]));
}

async function renewOffers() {
  const { doc, shown } = state;
  dialog.ariaBusy = "true";
  const step = onlyStep.checked && !state.description?.hasPages ? (shown?.step ?? null) : null;
  const answer = await getOffers(doc, step).catch(() => null);
  if (!answer || doc !== state.doc) return;
  offers = answer;
  if (offers.inks.length === 0 || ![...offers.inks, "all"].includes(plate)) plate = "";
  if (offers.refusals[format])
    format = FORMATS.find(({ extension }) => !offers.refusals[extension])?.extension ?? format;
  find("div", "plates").replaceChildren(...["", "all", ...offers.inks].map(plateChoice));
  dialog.ariaBusy = "false";
  show();
}

function show() {
  const { pattern, files } = plan();
  formats.forEach(({ show }) => show());
  find("label", "only-step-row").hidden = stepOnOffer() === null;
  find("div", "plates").hidden = offers.inks.length === 0 || WITHOUT_PLATES.includes(format);
  find("code", "download-command").textContent = commandFor(pattern);
  find("button", "save").textContent =
    `Download ${files.length > 1 ? `${files.length} ${files[0].part === null ? "plates" : "parts"}` : files[0].name}`;
  find("button", "save").ariaDisabled = String(running !== null);
  find("button", "save-key").hidden = !state.description?.key;
  find("fieldset", "download-choices").disabled = running !== null;
  find("div", "download-progress").hidden = running === null;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function handOver(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDOVER_MS);
}

/** @param {number} bytes */
function sizeOf(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** @param {number} done From 0 to 1. */
function showProgress(done) {
  const [bar, isKnown] = [find("progress", "progress"), done > 0 && running !== null];
  if (isKnown) bar.value = done;
  else bar.removeAttribute("value");
  find("span", "download-share").textContent = isKnown ? `${Math.floor(100 * done)}%` : "";
}

/** @param {Edit[] | null} key The edits that make the answer key, if that is wanted. */
async function save(key) {
  if (running) return;
  const { step, files } = plan();
  const order = { document: state.doc, edits: key ?? [], format, step };
  const { signal } = (running = new AbortController());
  const [made, doubts] = [/** @type {string[]} */ ([]), new Map()];
  outcome.replaceChildren();
  show();
  try {
    for (const [index, { ink, part, name }] of files.entries()) {
      const onProgress = (/** @type {number} */ done) => showProgress((index + done) / files.length);
      const { file, warnings } = await getFile({ ...order, ink, part }, { signal, onProgress });
      const savedAs = key ? `key-${name}` : name;
      handOver(file, savedAs);
      made.push(`${savedAs}, ${sizeOf(file.size)}`);
      warnings.forEach((warning) => doubts.set(warning.message, message(warning, "warning")));
    }
    outcome.append(
      make("p", { className: "message success" }, `Made ${made.join("; ")}.`),
      ...doubts.values(),
    );
  } catch (error) {
    outcome.append(
      signal.aborted ? make("p", { className: "message" }, "Cancelled.") : message(problemOf(error), "error"),
    );
  }
  running = null;
  showProgress(0);
  show();
  if (!dialog.open) toast(outcome.firstChild?.firstChild?.textContent ?? "");
}

/** @param {(typeof FORMATS)[number]} entry */
function formatChoice({ extension, name, about }) {
  const radio = make("input", { type: "radio", name: "format" });
  const note = make("span");
  radio.onchange = () => {
    format = extension;
    outcome.replaceChildren();
    show();
  };
  return {
    element: make("label", {}, radio, make("strong", {}, name), note),
    show() {
      const refusal = offers.refusals[extension];
      Object.assign(radio, { checked: extension === format, disabled: Boolean(refusal) });
      note.textContent = refusal ? worded(refusal.message) : about;
    },
  };
}

export function openDownload() {
  if (!running) outcome.replaceChildren();
  const suits = state.description?.hasPages ? "pdf" : state.description?.fps ? "apng" : "png";
  if (!running && suits !== suited) format = suited = suits;
  offers = { inks: [], refusals: {} };
  renewOffers();
  show();
  dialog.showModal();
}

export function setUpDownload() {
  find("div", "formats").append(...formats.map(({ element }) => element));
  copiesFrom(find("button", "download-copy"), find("code", "download-command"));
  find("button", "show-download").onclick = openDownload;
  find("button", "close-download").onclick = () => dialog.close();
  find("button", "save").onclick = () => save(null);
  find("button", "save-key").onclick = () => save(state.description?.key ?? null);
  find("button", "cancel").onclick = () => running?.abort();
  dialog.onclose = () => running && toast("The download goes on. To cancel it, press Download again.");
  onlyStep.onchange = renewOffers;
  watch(["description"], () => dialog.open && renewOffers());
}
