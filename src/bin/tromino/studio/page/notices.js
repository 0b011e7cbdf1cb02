// Messages that belong to no control.

import { settingNamed } from "./catalog.js";
import { find, make, titled } from "./dom.js";
import { undo } from "./history.js";
import { connection, getProgress } from "./server.js";
import { state, update, watch } from "./state.js";

/** @import {Problem} from "./types.js" */

const HEARTBEAT_MS = 2000;
const TOAST_MS = 6000;

let toastTimer = 0;

/**
 * A message names an option as `⟦key⟧` or `⟦key value⟧`. This puts the name of its control there.
 * @param {string} text
 */
export function worded(text) {
  return text.replace(/⟦([^ ⟧]+) ?([^⟧]*)⟧/g, (_, key, value) => {
    if (!settingNamed(key)) return `--${key} ${value}`.trim();
    // Capitals are a placeholder, such as FILE.
    return value && !/^[A-Z,x]+$/.test(value) ? `“${titled(key)}: ${value}”` : `“${titled(key)}”`;
  });
}

/**
 * @param {Problem} problem
 * @param {"error" | "warning"} severity
 */
export function message(problem, severity) {
  // Beside its control, an error need not begin with the option's name.
  const text = worded(problem.message.replace(`⟦${problem.option}⟧: `, ""));
  const hint = problem.hint ? [make("span", { className: "hint" }, worded(problem.hint))] : [];
  return make("p", { className: `message ${severity}` }, text, ...hint);
}

/**
 * Replaces messages only if they differ, so that a screen reader does not repeat them.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} messages
 */
export function showMessages(holder, messages) {
  if (holder.textContent !== messages.map((one) => one.textContent).join(""))
    holder.replaceChildren(...messages);
}

/**
 * Says something for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const holder = find("div", "toast");
  holder.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => holder.replaceChildren(), TOAST_MS);
}

/** @param {Problem} problem */
function hasNoControl(problem) {
  return !settingNamed(problem.option ?? "");
}

function showProblems() {
  const { problem, shown } = state;
  const warnings = shown?.description.warnings.filter(hasNoControl) ?? [];
  const errors = problem && hasNoControl(problem) ? [message(problem, "error")] : [];
  showMessages(find("div", "general"), [
    ...errors,
    ...warnings.map((warning) => message(warning, "warning")),
  ]);
  find("div", "stale").hidden = !problem || !shown;
}

export function setUpNotices() {
  watch(["problem", "shown"], showProblems);
  find("button", "stale-undo").onclick = undo;

  connection.addEventListener("lost", () => update({ isConnected: false }));
  connection.addEventListener("found", () => update({ isConnected: true }));
  setInterval(() => getProgress().catch(() => update({ isConnected: false })), HEARTBEAT_MS);
  watch(["isConnected"], () => (find("div", "gone").hidden = state.isConnected));
}
