// Turns presses of cards into answers. A card is first chosen, and only then played.

import { tr } from "../texts.js";

/** @import { Card } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Step } from "./playback.js" */

/** A second tap that comes sooner than this is a bounce of the finger. */
const BOUNCE_MS = 300;

export class MoveInput {
  /** @type {Card[]} */
  chosen = [];
  /** Why the last press did nothing. */
  refusal = "";
  /** @type {Step | null} */
  #step = null;
  /** @type {string | undefined} */
  #answered;
  #chosenAt = 0;
  #session;
  #onAnswered;

  /**
   * @param {Session} session
   * @param {() => void} onAnswered
   */
  constructor(session, onAnswered) {
    this.#session = session;
    this.#onAnswered = onAnswered;
    session.listen((notice) => {
      // After these, an answer that was sent may not have counted.
      const isPaused = notice?.type === "error" && notice.problem === "paused";
      if (isPaused || notice?.type === "snapshot" || notice?.type === "refused") {
        this.#answered = undefined;
      }
    });
  }

  /** What the player can answer now. */
  get owed() {
    const { isOnline, table, me } = this.#session;
    const isOpen = isOnline && !table?.paused && me?.presence !== "idle";
    return isOpen && this.#step?.decision !== this.#answered ? this.#step?.game.owed : null;
  }

  /** @param {Step} step */
  follow(step) {
    const before = this.#step;
    if (step.decision !== before?.decision || step.game.owed !== before?.game.owed) {
      this.chosen = [];
      this.refusal = "";
    }
    this.#step = step;
  }

  /**
   * @param {Card} card
   * @param {boolean} isTap
   */
  press(card, isTap) {
    const game = this.#step?.game;
    this.refusal = "";
    if (!game || (game.owed && !this.owed)) return;
    if (this.owed === "pass") {
      this.#toggle(card, game.passing?.count ?? 0);
    } else if (!game.legal.includes(card) || this.owed !== "card") {
      this.chosen = [];
      this.refusal = (this.owed && game.reasons[card]) || tr("It is not your turn yet.");
    } else if (!this.chosen.includes(card)) {
      this.chosen = [card];
      this.#chosenAt = performance.now();
    } else if (!isTap || performance.now() - this.#chosenAt > BOUNCE_MS) {
      this.answer({ cards: this.chosen });
    }
  }

  /** @param {{ cards: Card[] } | { moon: string }} move */
  answer(move) {
    this.#answered = this.#step?.decision;
    this.refusal = "";
    this.#session.send({ type: "answer", decision: this.#answered, ...move });
    this.#onAnswered();
  }

  /**
   * @param {Card} card
   * @param {number} limit
   */
  #toggle(card, limit) {
    if (this.chosen.includes(card)) this.chosen = this.chosen.filter((each) => each !== card);
    else if (this.chosen.length < limit) this.chosen.push(card);
    else this.refusal = tr("That is one too many: put a card back first.");
  }
}
