// Messages, and those among them that belong to no control.

import { settingNamed } from "../editor/catalog.js";
import { find, iconButton, make, titled } from "./dom.js";
import { dismiss, undo } from "./history.js";
import { state, update, watch } from "./state.js";
import { connection } from "../editor/transport.js";

/** @import {Problem} from "../editor/types.js" */

const TOAST_MS = 8000;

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
 * @param {string} [control] Beside an option's control, a message need not begin with its name.
 */
export function message(problem, severity, control) {
  const text = worded(problem.message.replace(`⟦${control}⟧: `, ""));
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
 * @param {string | Problem} news
 * @param {() => void} [act] What a button beside it does.
 */
export function toast(news, act, label = "Bring it back") {
  const holder = find("div", "toast");
  const clear = () => holder.replaceChildren();
  holder.textContent =
    typeof news === "string" ? news : worded([news.message, news.hint ?? []].flat().join("; "));
  if (act) holder.append(make("button", { onclick: () => (act(), clear()) }, label));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, TOAST_MS);
}

/** @param {{option: string | null}} about */
function hasNoControl({ option }) {
  return !settingNamed(option ?? "");
}

/** What gave way to the last change. It shows until the next. */
function report() {
  if (state.report.length === 0) return [];
  const close = iconButton("close", "Dismiss", () => update({ report: [] }));
  const text = worded([...new Set(state.report)].join(" "));
  return [
    make("p", { className: "message report" }, close, text, make("button", { onclick: undo }, "Undo it")),
  ];
}

function showProblems() {
  const errors = state.refused.filter(hasNoControl).map(({ option, problem }) => {
    const error = message(problem, "error");
    error.prepend(iconButton("close", "Dismiss", () => dismiss(option)));
    return error;
  });
  const warnings = state.shown?.warnings.filter(hasNoControl) ?? [];
  showMessages(find("div", "general"), [
    ...errors,
    ...report(),
    ...warnings.map((warning) => message(warning, "warning")),
  ]);
}

function showConnection() {
  find("div", "gone").hidden = state.isConnected;
  for (const part of document.querySelectorAll("header, main, dialog fieldset, #save")) {
    part.toggleAttribute("inert", !state.isConnected);
  }
}

export function setUpNotices() {
  watch(["refused", "report", "shown"], showProblems);
  connection.addEventListener("lost", () => update({ isConnected: false }));
  connection.addEventListener("found", () => update({ isConnected: true }));
  watch(["isConnected"], showConnection);
}
