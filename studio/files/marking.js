// The marks of a class whose answers are dropped on its exam.

import { problemOf } from "../editor/refusal.js";
import { getMarks } from "../editor/requests.js";
import { find, make } from "../common/dom.js";
import { toast } from "../common/notices.js";
import { state } from "../common/state.js";
import { handOver } from "./download.js";

/** @param {{name: string, id: string}[]} answers */
export async function showMarks(answers) {
  const dialog = find("dialog", "marks");
  try {
    const { rows, file } = await getMarks(
      state.doc,
      Object.fromEntries(answers.map(({ name, id }) => [name, id])),
    );
    const lines = rows.map((row) => make("tr", {}, ...row.map((field) => make("td", {}, field ?? ""))));
    find("tbody", "grades").replaceChildren(...lines);
    find("button", "save-marks").onclick = () => handOver(file, "marks.csv");
    find("button", "close-marks").onclick = () => dialog.close();
    dialog.showModal();
  } catch (error) {
    toast(problemOf(error));
  }
}
