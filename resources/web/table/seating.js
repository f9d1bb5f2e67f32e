// Who sits where, as the player sees it.

import { tr } from "../texts.js";

/** @import { Table } from "../protocol.js" */

export const PLACES = /** @type {const} */ (["bottom", "left", "top", "right"]);

/**
 * The player's own seat is at the bottom. A watcher looks from the first seat.
 * @param {Table} table
 * @param {number} seat
 */
export function placeOf(table, seat) {
  return PLACES[(seat - (table.seat ?? 0) + PLACES.length) % PLACES.length] ?? "bottom";
}

/**
 * As in the app, a bot is marked wherever its name shows.
 * @param {Table} table
 * @param {number | null | undefined} seat
 */
export function nameOf(table, seat) {
  const { name = "", level } = table.occupants[seat ?? -1] ?? {};
  return level ? tr("{name} (bot)", { name }) : name;
}
