// The looks to start from. Each shows the user's own subject, size and words.

import { catalog } from "../editor/catalog.js";
import { find } from "../common/dom.js";
import { open } from "../common/history.js";
import { state, watch } from "../common/state.js";
import { Card } from "./thumbnails.js";

/** @import {Edit} from "../editor/types.js" */

export function setUpGallery() {
  for (const { name, about, list } of catalog.looks) {
    /** @type {Edit[]} */
    const edits = [{ kind: "look", name }];
    const card = new Card(() => open(edits)).label(name, about);
    find("ul", list).append(card.element);
    watch(["description", "screen"], () => {
      if (state.screen === "looks" && state.description) card.show(state.doc, edits);
    });
  }
}
