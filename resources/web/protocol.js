// The messages of docs/protocol.md, as far as the page uses them. Only the type checker loads this.

/** @typedef {string} Card Such as `QS`. */
/** @typedef {{ seat: number, card: Card }} Play */
/** @typedef {{ name: string, title: string, description: string }} Choice */
/** @typedef {{ presets: Choice[], levels: Choice[], match_levels: string[] }} Offer */
/** @typedef {{ id: string, name: string, wish?: "asked" | "granted" }} Watcher */
/** @typedef {{ id: string, name: string }} Question */
/** @typedef {{ event: string, seat?: number, sun?: boolean }} GameEvent */

/**
 * @typedef {object} Occupant
 * @property {string} id
 * @property {string} name
 * @property {string} [level] Only bots have one.
 * @property {"reconnecting" | "away" | "idle"} [presence] Left out for somebody who is here.
 * @property {boolean} [wants_rematch]
 */

/**
 * @typedef {object} AnyTable
 * @property {string} code
 * @property {{ clock?: boolean }} setup
 * @property {"waiting" | "playing" | "over"} stage
 * @property {(Occupant | null)[]} occupants
 * @property {number | null} host
 * @property {{ title: string, paragraphs: string[], portraits: (string | null)[] }} display
 */

/**
 * @typedef {object} OwnTable
 * @property {"table"} type
 * @property {"hosted" | "private" | "matched"} kind
 * @property {number | null} seat Null for a watcher.
 * @property {boolean} [paused]
 * @property {number} [clock]
 * @property {Watcher[]} [watchers]
 * @property {string} [watching]
 * @property {Question} [question]
 */

/**
 * @typedef {object} SeatState
 * @property {number} hand_size
 * @property {number} tricks
 * @property {Card[]} taken
 * @property {number} points
 * @property {number} total
 * @property {number} place
 * @property {string} mood
 */

/**
 * @typedef {object} SheetRow
 * @property {number} round_number
 * @property {number[]} scores
 * @property {number | null} shooter
 * @property {number[]} halved
 */

/**
 * @typedef {object} Passing
 * @property {number} count
 * @property {"left" | "right" | "across"} direction
 * @property {number | null} receiver
 * @property {number | null} giver
 */

/**
 * @typedef {object} Game The `display` of a snapshot or an update.
 * @property {number} round_number
 * @property {"pass" | "play" | "moon" | "scored" | "over"} phase
 * @property {"pass" | "card" | "moon" | null} owed
 * @property {Card[]} hand
 * @property {Card[]} legal
 * @property {Record<Card, string>} reasons
 * @property {Passing | null} passing
 * @property {Card[]} passed
 * @property {Card[]} received
 * @property {{ choice: string, text: string }[]} moon_options
 * @property {Play[]} trick
 * @property {{ plays: Play[], taker: number, points: number } | null} last_trick
 * @property {boolean} hearts_broken
 * @property {SeatState[]} seats
 * @property {number[][]} sides
 * @property {SheetRow[]} sheet
 * @property {number[]} winners
 */

/**
 * @typedef {{ display: Game, waiting_for?: number[], decision?: string, clock?: number }} Position
 * @typedef {Position & { type: "snapshot" }} Snapshot
 * @typedef {Position & { type: "update", events: GameEvent[] }} Update
 * @typedef {AnyTable & OwnTable} Table
 * @typedef {AnyTable & { type: "preview", has_password: boolean }} Preview
 * @typedef {{ type: "welcome", hosted: boolean, seated: boolean, display: Offer }} Welcome
 * @typedef {{ type: "queued", waiting: number, bots_offered?: boolean }} Queued
 * @typedef {{ type: "unseated", reason: Departure }} Unseated
 * @typedef {"left" | "removed" | "stayed_away" | "table_closed"} Departure
 * @typedef {{ type: "error", problem: string, seconds?: number, limit?: number }} Failure
 * @typedef {{ type: "recap", passes?: number, plays?: number, lines?: Said[] }} Recap
 * @typedef {{ type: "said", id: string, occupant: string, name: string } & Words} Said
 * @typedef {{ text?: string, phrase?: string }} Words
 */

/**
 * @typedef {Welcome | Preview | Table | Queued | Unseated | Failure | Snapshot | Update | Said
 *   | Recap | { type: "asked" | "refused" | "pong" }} Notice
 * @typedef {{ type: string, [field: string]: unknown }} Request
 */

export {};
