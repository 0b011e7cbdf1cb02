// Makes and finds elements. Text always goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * An element of index.html.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export function find(tag, id) {
  const element = document.querySelector(`${tag}#${id}`);
  if (!element) throw new Error(`the page has no ${tag}#${id}`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {string} color Any CSS color. */
export function swatch(color) {
  const element = make("span", { className: "swatch" });
  element.style.background = color;
  return element;
}

/** @param {string} name The id of a symbol in index.html, without `icon-`. */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#icon-${name}`);
  return picture;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} [onclick]
 */
export function iconButton(name, label, onclick) {
  return make(
    "button",
    { type: "button", className: "icon", title: label, ariaLabel: label, onclick },
    icon(name),
  );
}

/**
 * A handler for which a double click is one click. The second may land on something else by then.
 * @param {() => void} act
 */
export function once(act) {
  return (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
}

/**
 * Radio buttons that look like one bar.
 * @param {string} label It must differ from that of every other bar.
 * @param {string[]} words
 * @param {(word: string) => void} choose
 */
export function segments(label, words, choose) {
  const radios = words.map((word) =>
    make("input", { type: "radio", name: label, value: word, onchange: () => choose(word) }),
  );
  const labels = radios.map((radio) => make("label", {}, radio, radio.value));
  return {
    element: make("div", { className: "segments", role: "radiogroup", ariaLabel: label }, ...labels),
    /** @param {string} word */
    show: (word) => radios.forEach((radio) => (radio.checked = radio.value === word)),
  };
}

/**
 * `tone-base` as `Tone base`.
 * @param {string} name
 */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * Whether a key goes to a field that is being typed in.
 * @param {Event} event
 */
export function isTyping(event) {
  return event.target instanceof HTMLInputElement && ["text", "search"].includes(event.target.type);
}

/**
 * Places an element in its parent, in CSS pixels.
 * @param {HTMLElement} element
 * @param {number[]} box Left, top, width and height.
 */
export function place(element, box) {
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
