// The document in the address, after `#`. A link may come from anybody, so it is checked like any change.

import { edit, open, resume } from "../common/history.js";
import { changed } from "../common/options.js";
import { readLink } from "../editor/requests.js";
import { earlierWork, state, watch, workOfThisTab } from "../common/state.js";

/** Browsers limit how often the address may change. */
const PAUSE_MS = 250;

/** What the address holds, or `""`. Stray percent signs, as in `--margin 5%`, stay as they are. */
function wordsInAddress() {
  const escaped = location.hash.slice(1).replace(/%(?![\da-f]{2})/gi, "%25");
  return new URLSearchParams(`words=${escaped.replace(/[&+]/g, encodeURIComponent)}`).get("words") ?? "";
}

async function openLink() {
  const words = wordsInAddress();
  if (words.trim() === "" || (await open([{ kind: "link", words }]))) return;
  // As much of it as works is shown, and the rest is refused in its controls.
  const doc = await readLink(words).catch(() => null);
  if (!doc || !(await open([{ kind: "open", document: { ...doc, options: {} } }]))) return;
  for (const [name, values] of Object.entries(doc.options)) {
    edit(name, changed(name, ...values));
  }
}

function writeLink() {
  const link = state.description?.link ?? "";
  if (state.pending.length > 0 || link === wordsInAddress()) return;
  history.replaceState(null, "", `#${encodeURIComponent(link).replaceAll("%2C", ",")}`);
}

/**
 * If so, the saved document is newer than the address, and also has the files. A reload may have taken the
 * address just before we last wrote it, so after one the address need not be the saved one.
 */
function isAddressOurOwn() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return location.hash === earlierWork?.hash || (visit?.type === "reload" && workOfThisTab !== undefined);
}

/** Resolves when the first document is open. */
export function setUpLink() {
  const resumed = resume();
  const opened = !isAddressOurOwn() && openLink();
  addEventListener("hashchange", openLink);
  let pause = 0;
  watch(["description", "pending"], () => {
    clearTimeout(pause);
    pause = setTimeout(writeLink, PAUSE_MS);
  });
  return Promise.all([resumed, opened]);
}
