// Steps through a lesson's slides. Their words go into the page as text, never as markup.

/**
 * @typedef {object} Slide
 * @property {string} title
 * @property {string} letter
 * @property {string} caption
 * @property {string} sentence
 * @property {number} milliseconds
 * @property {(string | [number, number])[]} lines New lines of its SVG, and stretches of the one before.
 */

/** @param {string} id */
function part(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @type {Slide[]} */
const slides = JSON.parse(part("slides").textContent ?? "");
/** @type {string[][]} */
const pictures = [];
for (const { lines } of slides) {
  const before = pictures.at(-1) ?? [];
  pictures.push(lines.flatMap((line) => (typeof line === "string" ? line : before.slice(...line))));
}
const words = slides.map(({ letter, caption, sentence }) =>
  [letter, caption, sentence].filter(Boolean).join("\n"),
);

let current = 0;
let timer = 0;

/**
 * @param {number} index
 * @param {boolean} [plays] Whether the next slide follows by itself.
 */
function show(index, plays = false) {
  current = Math.min(Math.max(index, 0), slides.length - 1);
  const { title, milliseconds } = slides[current];
  const isLast = current === slides.length - 1;
  const svg = new DOMParser().parseFromString(pictures[current].join("\n"), "image/svg+xml").documentElement;
  part("picture").replaceChildren(svg);
  part("title").textContent = title;
  document.title = title || (svg.querySelector("title")?.textContent ?? "");
  part("said").textContent = words[current];
  const count = slides.length > 1 ? (part("count").dataset.words ?? "") : "";
  part("count").textContent = count
    .replace("{number}", `${current + 1}`)
    .replace("{count}", `${slides.length}`);
  part("slider").valueAsNumber = current + 1;
  part("back").setAttribute("aria-disabled", String(current === 0));
  part("next").setAttribute("aria-disabled", String(isLast));

  clearTimeout(timer);
  timer = plays && !isLast ? setTimeout(() => show(current + 1, true), milliseconds) : 0;
  part("play").textContent = part("play").dataset[timer ? "pause" : "play"] ?? "";
}

part("longest").textContent = words.reduce((a, b) => (b.length > a.length ? b : a));
part("slider").max = String(slides.length);
part("slider").oninput = () => show(part("slider").valueAsNumber - 1);
part("back").onclick = () => show(current - 1);
part("next").onclick = () => show(current + 1);
part("play").onclick = () => show(!timer && current === slides.length - 1 ? 0 : current, !timer);
part("play").parentElement?.toggleAttribute("hidden", slides.length < 2);
addEventListener("keydown", (event) => {
  const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: slides.length - 1 };
  const target = new Map(Object.entries(targets)).get(event.key);
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(target);
});
show(0);
