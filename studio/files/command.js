// The command that draws the picture on the screen.

import { find } from "../common/dom.js";
import { toast } from "../common/notices.js";
import { drawnValue } from "../common/options.js";
import { state, update, watch } from "../common/state.js";
import { remember } from "../common/storage.js";

/** A name for the picture's files, without an extension. No file that the command reads has it. */
export function fileStem() {
  const taken = Object.keys(state.doc.files).map((name) => name.replace(/\.[^.]*$/, ""));
  const stem = state.doc.preset?.trim() ?? "tiling";
  let candidate = stem;
  for (let number = 2; taken.includes(candidate); number += 1) candidate = `${stem}-${number}`;
  return candidate;
}

/** @param {string} file A name of our own making, which at worst has braces. */
export function commandFor(file) {
  const options = state.description?.arguments[state.shell] ?? "";
  const words = file.endsWith(".toml")
    ? ["recipe", options, ">", file]
    : ["draw", options, "-o", file.includes("{") ? `'${file}'` : file];
  return ["tromino", ...words.filter(Boolean)].join(" ");
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} source
 */
export function copiesFrom(button, source) {
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.classList.add("done");
      setTimeout(() => button.classList.remove("done"), 1500);
    } catch {
      getSelection()?.selectAllChildren(source);
      toast("The browser would not copy. The command is selected: press Ctrl-C.");
    }
  };
}

function isExercise() {
  return !["", "off"].includes(drawnValue("exercise"));
}

export function setUpCommand() {
  const line = find("code", "command");
  const shell = find("select", "shell");
  copiesFrom(find("button", "copy"), line);
  shell.value = state.shell;
  shell.onchange = () => {
    remember("localStorage", "shell", shell.value);
    update({ shell: shell.value });
  };
  watch(["description", "shown", "shell"], () => {
    // The command draws a step or a part alone only as one of its numbered files.
    const still = typeof state.shown?.step === "number" || state.shown?.parts.length ? "-{n}.png" : ".png";
    const command = commandFor(
      fileStem() +
        (isExercise()
          ? ".html"
          : state.description?.hasPages
            ? ".pdf"
            : state.description?.fps
              ? ".apng"
              : still),
    );
    if (line.textContent !== command) line.textContent = command;
  });
}
