// Cards with small pictures, which are drawn as they come into sight.

import { make, once } from "../common/dom.js";
import { worded } from "../common/notices.js";
import { Refusal } from "../editor/refusal.js";
import { getThumbnail } from "../editor/requests.js";
import { putPixels } from "../picture/stage.js";

/** @import {Document, Edit, View} from "../editor/types.js" */

/** In CSS pixels, round the picture on its card. */
const PADDING = 10;

export class Card {
  #canvas = make("canvas");
  #well = make("span", { className: "well" });
  #name = make("strong");
  #about = make("span", { className: "about" });
  #button = make("button", { type: "button" }, this.#well, this.#name, this.#about);
  #controller = new AbortController();
  #isInSight = false;
  /** What is drawn or being drawn, as JSON. */
  #asked = "";
  /** @type {{doc: Document, edits: Edit[]} | null} */
  #subject = null;
  element = make("li", { className: "card", ariaBusy: "true" }, this.#button);
  /** @type {Document | null} The document on the card, once it is drawn. */
  doc = null;
  onDrawn = () => {};

  /** @param {() => void} choose */
  constructor(choose) {
    this.#button.onclick = once(choose);
    new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#draw();
    }).observe(this.element);
    new ResizeObserver(() => this.#draw()).observe(this.#well);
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

  /**
   * @param {Document} doc
   * @param {Edit[]} edits The card shows their result.
   */
  show(doc, edits = []) {
    if (JSON.stringify({ doc, edits }) !== JSON.stringify(this.#subject)) {
      [this.#subject, this.doc] = [{ doc, edits }, null];
      this.element.ariaBusy = "true";
      this.#draw();
    }
    return this;
  }

  /** @returns {View} */
  #view() {
    const sides = [this.#well.clientWidth, this.#well.clientHeight];
    const [width, height] = sides.map((side) => Math.floor(side * devicePixelRatio));
    return { width, height, padding: PADDING * devicePixelRatio, zoom: 1, center: [0.5, 0.5] };
  }

  async #draw() {
    const view = this.#view();
    const wanted = JSON.stringify([this.#subject, view]);
    const isSeen = this.#isInSight && view.width > 0;
    if (!isSeen && this.element.ariaBusy === "true") {
      this.#controller.abort();
      this.#asked = "";
    }
    if (!this.#subject || !isSeen || wanted === this.#asked) return;
    this.#asked = wanted;
    this.#controller.abort();
    this.#controller = new AbortController();
    try {
      const { doc, edits } = this.#subject;
      const drawn = await getThumbnail(doc, edits, view, this.#controller.signal);
      putPixels(this.#canvas, drawn.frame.pixels);
      this.#canvas.style.width = `${drawn.frame.pixels.width / devicePixelRatio}px`;
      this.#well.replaceChildren(this.#canvas);
      this.doc = drawn.document;
      this.onDrawn();
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      this.#well.replaceChildren(worded(error.message));
    }
    this.element.ariaBusy = "false";
  }
}
