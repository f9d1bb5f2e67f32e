// Who sits where, as the player sees it.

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
 * @param {Table} table
 * @param {number | null | undefined} seat
 */
export function nameOf(table, seat) {
  return table.occupants[seat ?? -1]?.name ?? "";
}
