// Cards with small pictures, which are drawn a few at a time as they come into sight.

import { make, once } from "./dom.js";
import { worded } from "./notices.js";
import { Refusal } from "./refusal.js";
import { getThumbnail } from "./requests.js";
import { putPixels } from "./stage.js";

/** @import {Design, View} from "./types.js" */

const AT_ONCE = 2;
/** In CSS pixels, round the picture on its card. */
const PADDING = 10;

/** @type {Set<() => Promise<void>>} */
const waiting = new Set();
let running = 0;

async function drawWaiting() {
  if (running >= AT_ONCE) return;
  running += 1;
  for (const draw of waiting) {
    waiting.delete(draw);
    await draw();
  }
  running -= 1;
}

export class Card {
  #canvas = make("canvas");
  #well = make("span", { className: "well" });
  #name = make("strong");
  #about = make("span", { className: "about" });
  #button = make("button", { type: "button" }, this.#well, this.#name, this.#about);
  #controller = new AbortController();
  #isInSight = false;
  /** The design and the view that are drawn or being drawn, as JSON. */
  #asked = "";
  element = make("li", { className: "card", ariaBusy: "true" }, this.#button);

  /** @type {Design | null} */
  #design = null;

  /** @param {() => void} choose */
  constructor(choose) {
    this.#button.onclick = once(choose);
    new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#queue();
    }).observe(this.element);
    new ResizeObserver(() => this.#queue()).observe(this.#well);
  }

  /**
   * @param {string} name
   * @param {string} [about]
   */
  label(name, about = "") {
    this.#name.textContent = name;
    this.#about.textContent = about;
    return this;
  }

  /** @param {Design} design */
  show(design) {
    if (JSON.stringify(design) !== JSON.stringify(this.#design)) {
      this.#design = design;
      this.element.ariaBusy = "true";
      this.#controller.abort();
      this.#asked = "";
      this.#queue();
    }
    return this;
  }

  #queue() {
    if (!this.#isInSight) return;
    waiting.add(this.#draw);
    queueMicrotask(drawWaiting);
  }

  /** @returns {View} */
  #view() {
    const sides = [this.#well.clientWidth, this.#well.clientHeight];
    const [width, height] = sides.map((side) => Math.floor(side * devicePixelRatio));
    return { width, height, padding: PADDING * devicePixelRatio, zoom: 1, center: [0.5, 0.5] };
  }

  #draw = async () => {
    const view = this.#view();
    const wanted = JSON.stringify([this.#design, view]);
    if (!this.#design || !this.#isInSight || view.width === 0 || wanted === this.#asked) return;
    this.#asked = wanted;
    this.#controller.abort();
    this.#controller = new AbortController();
    try {
      const { pixels } = await getThumbnail(this.#design, view, this.#controller.signal);
      putPixels(this.#canvas, pixels);
      this.#canvas.style.width = `${pixels.width / devicePixelRatio}px`;
      this.#well.replaceChildren(this.#canvas);
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      this.#well.replaceChildren(worded(error.message));
    }
    this.element.ariaBusy = "false";
  };
}
