// Cards with small pictures, which are drawn a few at a time as they come into sight.

import { make } from "./dom.js";
import { getThumbnail, isRefusal, problemOf } from "./server.js";
import { putPixels } from "./stage.js";

/** @import {Design, View} from "./types.js" */

const AT_ONCE = 2;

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
  #canvas = make("canvas", { hidden: true });
  #well = make("span", { className: "well" }, this.#canvas);
  #name = make("strong");
  #about = make("span", { className: "about" });
  #button = make("button", { type: "button" }, this.#well, this.#name, this.#about);
  #controller = new AbortController();
  #isInSight = false;
  /** The design that is drawn or being drawn, as JSON. */
  #asked = "";
  element = make("li", { className: "card" }, this.#button);

  /**
   * @param {Design} design
   * @param {(design: Design) => void} choose
   */
  constructor(design, choose) {
    this.design = design;
    this.#button.onclick = () => choose(this.design);
    new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#queue();
    }).observe(this.element);
  }

  /**
   * @param {Design} design
   * @param {string} name
   * @param {string} [about]
   */
  show(design, name, about = "") {
    if (JSON.stringify(design) !== this.#asked) this.#controller.abort();
    this.design = design;
    this.#name.textContent = name;
    this.#about.textContent = about;
    this.#queue();
    return this;
  }

  #queue() {
    const isDrawn = JSON.stringify(this.design) === this.#asked && !this.#controller.signal.aborted;
    if (isDrawn) return;
    this.element.ariaBusy = "true";
    if (this.#isInSight) waiting.add(this.#draw);
    drawWaiting();
  }

  #draw = async () => {
    const [width, height] = [this.#well.clientWidth, this.#well.clientHeight].map((side) =>
      Math.floor(side * devicePixelRatio),
    );
    if (!this.#isInSight || width === 0) return;
    /** @type {View} */
    const view = { width, height, padding: 10 * devicePixelRatio, zoom: 1, center: [0.5, 0.5] };
    const { signal } = (this.#controller = new AbortController());
    this.#asked = JSON.stringify(this.design);
    try {
      const { pixels } = await getThumbnail(this.design, view, signal);
      putPixels(this.#canvas, pixels);
      this.#canvas.style.width = `${pixels.width / devicePixelRatio}px`;
      this.#well.replaceChildren(Object.assign(this.#canvas, { hidden: false }));
    } catch (error) {
      if (!isRefusal(error)) return;
      this.#well.replaceChildren(problemOf(error).message);
    }
    this.element.ariaBusy = "false";
  };
}
