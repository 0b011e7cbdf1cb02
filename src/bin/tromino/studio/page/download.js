// The dialog that makes files.

import { commandFor, copiesFrom, fileStem } from "./command.js";
import { find, make } from "./dom.js";
import { message } from "./notices.js";
import { drawnValue } from "./options.js";
import { getFile, getInks, getProgress, problemOf } from "./server.js";
import { state, watch } from "./state.js";

const FORMATS = [
  { extension: "png", name: "PNG", about: "Pixels, at the page's resolution" },
  { extension: "pdf", name: "PDF", about: "Vectors at an exact size, for print" },
  { extension: "svg", name: "SVG", about: "Vectors, for editors and plotters" },
  { extension: "tex", name: "TikZ", about: "A picture for LaTeX" },
  { extension: "gif", name: "GIF", about: "The steps as an animation" },
  { extension: "toml", name: "Recipe", about: "Every option, to draw it again" },
];
const POLL_MS = 200;
/** Time for the browser to take a file over before its memory is freed. */
const HANDOVER_MS = 60_000;

const dialog = find("dialog", "download");
const onlyStep = find("input", "only-step");
const plate = find("select", "plate");
const outcome = find("div", "download-outcome");

let format = FORMATS[0].extension;
/** @type {AbortController | null} */
let running = null;

/** The step that the user could have alone. */
function stepOnOffer() {
  return ["gif", "toml"].includes(format) ? null : (state.shown?.step ?? null);
}

/** What to ask for, the file's name, and the name that the command takes for it. */
function plan() {
  const step = onlyStep.checked ? stepOnOffer() : null;
  const ink = format !== "toml" && plate.value ? plate.value : null;
  const pattern = `${fileStem()}${ink ? "-{ink}" : ""}${step === null ? "" : "-{n}"}.${format}`;
  const number = `${(step ?? 0) + 1}`.padStart(`${state.shown?.description.steps}`.length, "0");
  return { step, ink, pattern, name: pattern.replace("{n}", number).replace("{ink}", ink ?? "") };
}

/** @param {import("./types.js").Design} design */
async function offerPlates(design) {
  plate.replaceChildren(new Option("none: all inks in color", ""));
  if (drawnValue("inks") !== "on") return;
  const inks = await getInks(design).catch(() => []);
  if (design !== state.shown?.design) return;
  plate.replaceChildren(plate.options[0], ...inks.map((ink) => new Option(`#${ink}, in black`, ink)));
  show();
}

function show() {
  const { pattern, name } = plan();
  find("label", "only-step-row").hidden = stepOnOffer() === null;
  find("label", "plate-row").hidden = plate.length < 2 || format === "toml";
  find("code", "download-command").textContent = commandFor(pattern);
  find("button", "save").textContent = `Download ${name}`;
  find("button", "save").ariaDisabled = String(running !== null);
  find("fieldset", "download-choices").disabled = running !== null;
  find("div", "download-progress").hidden = running === null;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function handOver(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDOVER_MS);
}

/** @param {number} bytes */
function sizeOf(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

async function save() {
  if (running || !state.shown) return;
  const { step, ink, name } = plan();
  const { signal } = (running = new AbortController());
  const bar = find("progress", "progress");
  bar.removeAttribute("value");
  const poll = setInterval(async () => {
    const done = await getProgress().catch(() => 0);
    if (done > 0) bar.value = done;
  }, POLL_MS);
  outcome.replaceChildren();
  show();
  try {
    const { file, warnings } = await getFile({ document: state.shown.design, format, step, ink }, signal);
    handOver(file, name);
    outcome.append(
      make("p", { className: "message success" }, `Made ${name}, ${sizeOf(file.size)}.`),
      ...warnings.map((warning) => message(warning, "warning")),
    );
  } catch (error) {
    outcome.append(
      signal.aborted ? make("p", { className: "message" }, "Cancelled.") : message(problemOf(error), "error"),
    );
  }
  clearInterval(poll);
  running = null;
  show();
}

/** @param {(typeof FORMATS)[number]} entry */
function formatChoice({ extension, name, about }) {
  const radio = make("input", { type: "radio", name: "format", checked: extension === format });
  radio.onchange = () => {
    format = extension;
    outcome.replaceChildren();
    show();
  };
  return make("label", {}, radio, make("strong", {}, name), make("span", {}, about));
}

export function openDownload() {
  if (!state.shown) return;
  outcome.replaceChildren();
  offerPlates(state.shown.design);
  show();
  dialog.showModal();
}

export function setUpDownload() {
  find("div", "formats").append(...FORMATS.map(formatChoice));
  copiesFrom(find("button", "download-copy"), find("code", "download-command"));
  find("button", "show-download").onclick = openDownload;
  find("button", "close-download").onclick = () => dialog.close();
  find("button", "save").onclick = save;
  find("button", "cancel").onclick = dialog.onclose = () => running?.abort();
  onlyStep.onchange = plate.onchange = show;
  watch(["shown"], () => dialog.open && show());
}
