// Shows the server's updates one event at a time, at a pace that a person can follow.

/** @import { Game, GameEvent, Snapshot, Update } from "../protocol.js" */

/**
 * @typedef {object} Step
 * @property {Game} game
 * @property {GameEvent | null} event Null after a jump to the present.
 * @property {number[]} waitingFor
 * @property {string | undefined} decision
 */

/** @type {Record<string, number>} In milliseconds. After a round, the score sheet ends the pause. */
const PAUSES = {
  dealt: 700,
  cards_exchanged: 1200,
  card_played: 350,
  trick_taken: 350,
  moon_shot: 2200,
};
const FULL_TRICK_PAUSE = 1100;
/** With this many steps waiting, the pauses are halved. */
const HURRY = 6;
/** With this many, the table jumps to the present. */
const TOO_FAR_BEHIND = 24;

export class Playback {
  /** @type {Step | null} */
  step = null;
  /** @type {Step[]} */
  #queue = [];
  #timer = 0;
  #isHeld = false;
  #onStep;

  /** @param {(step: Step) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
  }

  /** @param {Snapshot | Update} notice */
  take(notice) {
    const { display: game, decision, waiting_for: waitingFor = [] } = notice;
    const present = { game, decision, waitingFor, event: null };
    const before = this.#queue.at(-1) ?? this.step;
    const isLate = document.hidden || this.#queue.length >= TOO_FAR_BEHIND;
    if (notice.type === "snapshot" || isLate || !before) {
      const shownRound = this.step?.game.round_number;
      this.clear();
      this.#queue.push(...missedSheet(game, shownRound), present);
    } else {
      this.#queue.push(...stepsOf(notice.events, before.game, present));
    }
    this.#advance();
  }

  clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isHeld = false;
    this.#queue = [];
    this.step = null;
  }

  hold() {
    this.#isHeld = true;
  }

  release() {
    this.#isHeld = false;
    this.#advance();
  }

  #advance() {
    while (!this.#timer && !this.#isHeld) {
      const step = this.#queue.shift();
      if (!step) return;
      this.step = step;
      const pause = pauseAfter(step) / (this.#queue.length >= HURRY ? 2 : 1);
      if (pause) this.#timer = setTimeout(() => this.#endPause(), pause);
      this.#onStep(step);
    }
  }

  #endPause() {
    this.#timer = 0;
    this.#advance();
  }
}

/** @param {Game} game */
export function isTrickFull(game) {
  return game.trick.length === game.seats.length;
}

/** @param {Game} game */
export function isBeforeFirstTrick(game) {
  return game.seats.every((seat) => !seat.tricks);
}

/**
 * The next deal follows a round at once, so a reload or a locked screen would skip the score sheet.
 * @param {Game} game
 * @param {number | undefined} shownRound
 * @returns {Step[]}
 */
function missedSheet(game, shownRound) {
  const round_number = game.sheet.at(-1)?.round_number;
  const hasMovedOn = game.passed.length > 0 || !isBeforeFirstTrick(game);
  if (!round_number || hasMovedOn || shownRound === game.round_number) return [];
  return [
    {
      game: { ...game, round_number, phase: "scored", owed: null, hand: [], trick: [] },
      event: { event: "round_scored" },
      waitingFor: [],
      decision: undefined,
    },
  ];
}

/** @param {Step} step */
function pauseAfter({ event, game }) {
  const name = event?.event ?? "";
  return name === "card_played" && isTrickFull(game) ? FULL_TRICK_PAUSE : (PAUSES[name] ?? 0);
}

/**
 * The server sends only the game after all the events. Until a trick is gathered, its cards stay
 * on the table, and the points stay as they were.
 * @param {GameEvent[]} events
 * @param {Game} before
 * @param {Step} present
 * @returns {Step[]}
 */
function stepsOf(events, before, present) {
  const after = present.game;
  const gathering = events.findIndex(({ event }) => event === "trick_taken");
  const ungathered = {
    ...before,
    owed: null,
    hand: after.hand,
    hearts_broken: after.hearts_broken,
    last_trick: after.last_trick,
    trick: after.last_trick?.plays ?? [],
    seats: after.seats.map((seat, index) => {
      return { ...seat, ...before.seats[index], hand_size: seat.hand_size };
    }),
  };
  return events.map((event, index) =>
    index < gathering
      ? { game: ungathered, event, waitingFor: [], decision: undefined }
      : { ...present, event },
  );
}
