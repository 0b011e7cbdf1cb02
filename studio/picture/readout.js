// Says which square and tile are being pointed at.

import { find } from "../common/dom.js";
import { named, spotAt } from "./squares.js";

/** @import {Spot} from "../editor/types.js" */

/** @type {number[] | null} The point to describe next. */
let wanted = null;
let isAsking = false;

/** @param {Spot | null} spot */
export function tell(spot) {
  const tile = spot?.tile ? ` · tile ${spot.tile.number} · level ${spot.tile.level}` : "";
  find("span", "readout").textContent = spot ? `Square ${named(spot.square)}${tile}` : "";
}

/** @param {number[]} point Across and down the page. */
export async function readOut(point) {
  wanted = point;
  if (isAsking) return;
  isAsking = true;
  while (wanted) {
    const asked = spotAt(wanted);
    wanted = null;
    const spot = await asked;
    tell(spot?.isHit ? spot : null);
  }
  isAsking = false;
}
