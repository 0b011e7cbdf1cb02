// What the editor and the page say to each other. Only the type checker reads this file.

/**
 * @typedef {object} Document The arguments of a `draw` command.
 * @property {string | null} preset
 * @property {string | null} recipe The name of one of the files.
 * @property {Record<string, string[]>} options The values of each flag.
 * @property {Record<string, string>} files The id of each upload, by its name.
 */

/**
 * What the user asks for. The editor applies it, and `edit.rs` says what each kind means.
 * @typedef {{kind: "set", option: string, values: string[]}
 *   | {kind: "items", option: string, items: string[]}
 *   | {kind: "file", option: string, name: string, id: string, isChosen: boolean}
 *   | {kind: "files", files: Record<string, string>}
 *   | {kind: "look", name: string}
 *   | {kind: "recipe", name: string, id: string}
 *   | {kind: "link", words: string}
 *   | {kind: "open", document: Document}} Edit
 */

/**
 * @typedef {object} Setting The declaration of an option.
 * @property {string} name
 * @property {string} group
 * @property {string} help
 * @property {"switch" | "whole" | "number" | "choice" | "length" | "size" | "color" | "palette"
 *   | "place" | "file" | "text"} kind
 * @property {string | null} placeholder
 * @property {Pair | null} range
 * @property {string[]} choices
 * @property {string[]} keywords
 * @property {boolean} repeats
 */

/** @typedef {{name: string, about: string, colors: string[]}} Named */

/**
 * @typedef {object} Catalog
 * @property {Document | null} start
 * @property {Setting[]} settings
 * @property {{name: string, about: string, list: string}[]} looks
 * @property {Named[]} palettes
 * @property {Named[]} papers
 */

/** @typedef {{message: string, hint: string | null, option: string | null}} Problem */

/**
 * @typedef {object} Description What a document comes to.
 * @property {Record<string, string>} arguments Those of `draw` but for `-o FILE`, quoted for each shell.
 * @property {string} link The arguments that need no file.
 * @property {Record<string, string[]>} values
 * @property {Record<string, string[]>} inherited The values that the preset and the recipe give.
 * @property {string[]} active The options that can change the picture.
 * @property {number} steps Or the frames of a motion, or the pages.
 * @property {boolean} hasPages Whether each seed has pages of its own.
 * @property {Edit[] | null} key What turns an exam into its answer key.
 * @property {number | null} fps Only a motion has a pace here.
 */

/** @typedef {[number, number]} Pair Across, then down; or least, then greatest. */

/**
 * @typedef {object} View An area of the screen, in its real pixels, and how the page lies in it.
 * @property {number} width
 * @property {number} height
 * @property {number} padding
 * @property {number} zoom At 1, the whole page just fits.
 * @property {Pair} center The point of the page that is in the middle, from 0 to 1.
 */

/**
 * @typedef {object} Placement Where drawn pixels belong on the page.
 * @property {Pair} page The page's size in its own pixels.
 * @property {number} scale Drawn pixels to one of the page's.
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 */

/** @typedef {{placement: Placement, pixels: ImageData, step: number | null, warnings: Problem[], parts: number[][]}} Frame */

/** @typedef {[string, string]} Square Row and column from 0, as text since they can be huge. */

/**
 * @typedef {object} Spot What lies at a point.
 * @property {Square} square
 * @property {{number: string, level: number, squares: Square[]} | null} tile
 * @property {boolean} isHole
 * @property {boolean} isHit Whether the point is on the square, and not only near it.
 * @property {Pair[]} corners On the page, clockwise from the top left.
 * @property {Pair | null} inPhoto The pixel of the photograph's file.
 * @property {number[]} bounds The left, top, right and bottom of the visible board, on the page.
 * @property {Pair} shares How far across and down the visible board the point lies.
 */

/**
 * @typedef {object} FileKind
 * @property {string} purpose An option's name, or `recipe`.
 * @property {string[]} names The files that a recipe may name.
 * @property {number} distanceFromRegular How far a font is from a regular one.
 */

/** @typedef {{inks: string[], refusals: Record<string, Problem | undefined>}} Offers By a format's extension. */

/** @typedef {"picture" | "thumbnails" | "download"} Lane */

/**
 * @typedef {object} Job A request, as a transport takes it.
 * @property {Lane} lane
 * @property {string} name
 * @property {ArrayBuffer | string} body
 * @property {Map<string, ArrayBuffer>} files What the editor must have first, by id.
 * @property {AbortSignal} [signal]
 * @property {(done: number) => void} [onProgress]
 */

export {};
