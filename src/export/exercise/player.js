// Lets a student tile a board. The task's words go into the page as text, never as markup.

/** @typedef {[row: number, col: number]} Cell Counted from 0. */
/** @typedef {{ cells: Cell[], color: string, isGiven: boolean }} Tile */
/** @typedef {{ block: [top: number, left: number, side: number] | null, missing: Cell | null, tile: Cell[] }} Hint */
/**
 * @typedef {object} Task
 * @property {string} id Keeps this exercise's saved work apart from that of others.
 * @property {string} title
 * @property {string} caption
 * @property {number} base The number of the first row and column.
 * @property {string[]} squares A string a row: `.` is to be tiled, `H` is the hole, `-` is cut out.
 * @property {Cell[][]} given Tiles that cannot be taken back.
 * @property {string[]} palette
 * @property {Hint[] | null} hints A solution, in the order of the recursion.
 * @property {Record<string, string>} words
 */

/** @param {string} id */
function part(id) {
  return /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
}

/** @type {Task} */
const task = JSON.parse(part("task").textContent ?? "");
const [rows, cols] = [task.squares.length, task.squares[0].length];
const storageKey = `tromino-exercise-${task.id}`;
/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Tile[]} */
let tiles = [];
/** @type {(Tile | undefined)[][]} The tile on each square. */
const cover = task.squares.map(() => []);
/** @type {Cell[]} */
let picked = [];
/** @type {{ hint: Hint, showsTile: boolean } | undefined} */
let clue;

/**
 * @param {string} key
 * @param {Record<string, number>} [values]
 */
function word(key, values = {}) {
  return task.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} lines */
function say(...lines) {
  part("said").textContent = lines.join("\n");
}

/** A square's row and column as the student counts them. @param {Cell} cell */
const position = ([row, col]) => ({ row: row + task.base, col: col + task.base });
/** @param {Cell} cell */
const tileAt = ([row, col]) => cover[row]?.[col];
/** @param {Cell} cell */
const isBare = ([row, col]) => task.squares[row]?.[col] === "." && !cover[row][col];
/** How many rows (axis 0) or columns (axis 1) the cells reach across. @type {(cells: Cell[], axis: number) => number} */
const span = (cells, axis) => Math.max(...cells.flatMap((a) => cells.map((b) => a[axis] - b[axis]))) + 1;
/** @param {Cell[]} cells Three different squares. */
const isL = (cells) => span(cells, 0) === 2 && span(cells, 1) === 2;

/** Also the key of the words that describe the square. @param {Cell} cell */
function state(cell) {
  if (isBare(cell)) return "bare";
  if (tileAt(cell)) return tileAt(cell)?.isGiven ? "given" : "tile";
  return task.squares[cell[0]][cell[1]] === "H" ? "hole" : "cut";
}

/** A colour that no neighbour has: one of the palette's in turn, or else a tint of one. @param {Cell[]} cells */
function freeColor(cells) {
  const taken = cells.flatMap(([row, col]) =>
    Object.values(STEPS).map(([down, right]) => tileAt([row + down, col + right])?.color),
  );
  const colors = task.palette.map((_, index, all) => all[(index + tiles.length) % all.length]);
  const tints = [70, 45, 25].flatMap((share) =>
    colors.map((color) => `color-mix(in srgb, ${color} ${share}%, white)`),
  );
  return [...colors, ...tints].find((color) => !taken.includes(color)) ?? colors[0];
}

/** @param {Cell[]} cells */
function place(cells, isGiven = false) {
  const tile = { cells, color: freeColor(cells), isGiven };
  tiles.push(tile);
  for (const [row, col] of cells) cover[row][col] = tile;
}

/** @param {Tile} tile */
function takeBack(tile) {
  tiles = tiles.filter((other) => other !== tile);
  for (const [row, col] of tile.cells) cover[row][col] = undefined;
}

function save() {
  const own = tiles.filter((tile) => !tile.isGiven).map((tile) => tile.cells);
  try {
    localStorage.setItem(storageKey, JSON.stringify(own));
  } catch {
    part("note").textContent = word("unsaved");
  }
}

function restore() {
  try {
    for (const cells of JSON.parse(localStorage.getItem(storageKey) ?? "[]")) {
      if (isL(cells) && cells.every(isBare)) place(cells);
    }
  } catch {
    // A frame may forbid storage. `save` tells the student so.
  }
}

function progress() {
  const count = squares.flat().filter(({ cell }) => isBare(cell)).length;
  return count ? word("left", { count }) : word("solved");
}

/** @param {Cell} cell */
function press(cell) {
  const tile = tileAt(cell);
  if (tile && !tile.isGiven) {
    takeBack(tile);
    save();
    say(word("taken-back"), progress());
  } else if (!isBare(cell)) {
    say(word(`refused-${state(cell)}`));
  } else {
    picked = picked.includes(cell) ? picked.filter((other) => other !== cell) : [...picked, cell];
    if (picked.length < 3) say(word("picked", { count: picked.length }));
    else placePicked();
  }
  show();
}

function placePicked() {
  if (isL(picked)) {
    place(picked);
    save();
    clue = undefined;
    say(word("placed"), progress());
  } else {
    say(word(span(picked, 0) === 1 || span(picked, 1) === 1 ? "refused-line" : "refused-apart"));
  }
  picked = [];
}

/** Leads to the solution's first tile that is not on the board: first where to look, then the tile. */
function giveHint() {
  const hint = task.hints?.find(({ tile }) =>
    tile.some((cell) => !tileAt(cell) || tileAt(cell) !== tileAt(tile[0])),
  );
  // A full board is right, even if it is not the stored solution.
  if (!hint || !squares.flat().some(({ cell }) => isBare(cell))) return say(progress());
  clue = { hint, showsTile: clue?.hint === hint };
  const { block, missing, tile } = hint;
  if (clue.showsTile) {
    const places = tile.map((cell) => word("square", position(cell)));
    say(word("hint-tile"), ...places, ...(tile.every(isBare) ? [] : [word("hint-blocked")]));
  } else if (block && missing) {
    const [top, left, side] = block;
    say(word("hint-block", { ...position([top, left]), side }), word("hint-missing", position(missing)));
  } else {
    say(word("hint-square", position(tile[0])));
  }
  squares[tile[0][0]][tile[0][1]].element.scrollIntoView({ block: "nearest", inline: "center" });
  show();
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** An L around the centre of its 2×2 block, mirrored to cover the cells. @param {Cell[]} cells */
function outline(cells, fill = "none") {
  const [y, x] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])));
  const [flipY, flipX] = [y, x].map((last, axis) =>
    cells.filter((cell) => cell[axis] === last).length === 2 ? -1 : 1,
  );
  const transform = `translate(${x} ${y}) scale(${flipX} ${flipY})`;
  return shape("path", { d: "M-1-1H1V0H0V1H-1Z", transform, fill });
}

function clueShapes() {
  if (!clue) return [];
  const { block, missing, tile } = clue.hint;
  const [y, x, side] = block ?? [...tile[0], 1];
  const shapes = [shape("rect", { x, y, width: side, height: side })];
  if (missing) shapes.push(shape("circle", { cx: missing[1] + 0.5, cy: missing[0] + 0.5, r: 0.3 }));
  if (clue.showsTile) shapes.push(outline(tile));
  return shapes;
}

/** Brings the squares, the picture and the answer up to date. */
function show() {
  const width = Math.max(String(tiles.length).length, 2);
  const lines = squares.map((line) =>
    line.map(({ cell, element }) => {
      const kind = state(cell);
      const number = tiles.findIndex((tile) => tile === cover[cell[0]][cell[1]]) + 1;
      element.dataset.state = kind;
      element.setAttribute("aria-label", word(kind, { ...position(cell), number }));
      element.setAttribute("aria-selected", String(picked.includes(cell)));
      const labels = { bare: ".", hole: "-1", cut: "-1", tile: number, given: number };
      return String(labels[kind]).padStart(width);
    }),
  );
  part("answer").value = lines.map((labels) => `${labels.join(" ")}\n`).join("");
  part("tiles").replaceChildren(...tiles.map(({ cells, color }) => outline(cells, color)));
  part("clues").replaceChildren(...clueShapes());
}

/** @param {Cell} cell */
function makeSquare(cell) {
  const element = document.createElement("div");
  element.setAttribute("role", "gridcell");
  element.tabIndex = cell[0] + cell[1] === 0 ? 0 : -1;
  element.onclick = () => press(cell);
  // Tab stops at only one square: the last that had the focus.
  element.onfocus = () => {
    part("grid").querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    element.tabIndex = 0;
  };
  element.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) squares[cell[0] + step[0]]?.[cell[1] + step[1]]?.element.focus();
    else if (event.key === "Enter" || event.key === " ") press(cell);
    else return;
    event.preventDefault();
  };
  return { cell, element };
}

const squares = task.squares.map((line, row) => [...line].map((_, col) => makeSquare([row, col])));
for (const line of squares) {
  const row = part("grid").appendChild(document.createElement("div"));
  row.setAttribute("role", "row");
  row.append(...line.map(({ element }) => element));
}
for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = word(element.getAttribute("data-word") ?? "");
}
document.title = part("title").textContent = task.title || word("title");
part("caption").textContent = task.caption;
part("board").style.cssText = `--rows: ${rows}; --cols: ${cols}`;
part("picture").setAttribute("viewBox", `0 0 ${cols} ${rows}`);
part("answer").rows = Math.min(rows + 1, 9);
part("hint").hidden = !task.hints;
part("hint").onclick = giveHint;
part("copy").onclick = () => {
  part("answer").select();
  // Unlike `navigator.clipboard`, this works in a frame that was given no permissions.
  part("note").textContent = word(document.execCommand("copy") ? "copied" : "copy-by-hand");
};
part("download").onclick = () => {
  const link = document.createElement("a");
  link.href = `data:text/plain,${encodeURIComponent(part("answer").value)}`;
  link.download = "tiling.txt";
  link.click();
  // A frame may forbid downloads, and the page cannot tell.
  part("note").textContent = word("downloaded");
};

for (const cells of task.given) place(cells, true);
restore();
say(progress());
show();
