// The command that draws the picture on the screen.

import { find } from "./dom.js";
import { toast } from "./notices.js";
import { state, watch } from "./state.js";

/** A name for the picture's files, without an extension. No file that the command reads has it. */
export function fileStem() {
  const design = state.shown?.design ?? state.design;
  const taken = Object.keys(design.files).map((name) => name.replace(/\.[^.]*$/, ""));
  const stem = design.preset?.trim() ?? "tiling";
  let candidate = stem;
  for (let number = 2; taken.includes(candidate); number += 1) candidate = `${stem}-${number}`;
  return candidate;
}

/** @param {string} file A name of our own making, which at worst has braces. */
export function commandFor(file) {
  const command = state.shown?.description.command ?? "tromino draw";
  if (file.endsWith(".toml")) return `${command.replace("draw", "recipe")} > ${file}`;
  return `${command} -o ${file.includes("{") ? `'${file}'` : file}`;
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

export function setUpCommand() {
  const line = find("code", "command");
  copiesFrom(find("button", "copy"), line);
  watch(["shown"], () => {
    // The command draws a step alone only as one of its numbered files.
    const needsNumbers = typeof state.shown?.step === "number";
    const command = commandFor(`${fileStem()}${needsNumbers ? "-{n}" : ""}.png`);
    if (line.textContent !== command) line.textContent = command;
  });
}
