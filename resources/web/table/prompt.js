// What the table asks of the player, in words and buttons.

import { tr } from "../texts.js";
import { cardName } from "../titles.js";
import { moonText, receivedText, resultText, takenText } from "./commentary.js";
import { isTrickFull } from "./playback.js";
import { nameOf } from "./seating.js";

/** @import { Action } from "../dom.js" */
/** @import { Game, Passing, Table } from "../protocol.js" */
/** @import { MoveInput } from "./move-input.js" */
/** @import { Step } from "./playback.js" */
/** @typedef {[text: string, ...actions: Action[]]} Prompt */

/**
 * @param {Table} table
 * @param {Step} step
 * @param {MoveInput} input
 * @returns {Prompt}
 */
export function promptFor(table, { game, event }, input) {
  if (input.owed === "pass" && game.passing) return askToPass(table, game.passing, input);
  if (input.owed === "card") return askToPlay(table, game, input);
  if (input.owed === "moon") {
    const actions = game.moon_options.map(({ text, choice: moon }) => {
      return { text, run: () => input.answer({ moon }), primary: true };
    });
    return [tr("You shot the moon! How shall it count?"), ...actions];
  }
  if (event?.event === "moon_shot") return [moonText(table, event.seat, event.sun)];
  if (isTrickFull(game) && game.last_trick) return [takenText(table, game.last_trick)];
  if (game.phase === "over") return [resultText(table, game)];
  const hasPassed = game.phase === "pass" && game.passed.length > 0;
  return [hasPassed ? tr("The others are still choosing their cards.") : receivedText(table, game)];
}

/**
 * @param {Table} table
 * @param {Passing} passing
 * @param {MoveInput} input
 * @returns {Prompt}
 */
function askToPass(table, { count: n, direction, receiver }, input) {
  const name = nameOf(table, receiver);
  const text = directionTitle(direction);
  const run = () => input.answer({ cards: input.chosen });
  return [
    tr("Choose %n card(s) to pass to {name}.", { n, name }),
    { text, run, primary: true, disabled: input.chosen.length !== n },
  ];
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {MoveInput} input
 * @returns {Prompt}
 */
function askToPlay(table, game, input) {
  const [card] = input.chosen;
  const turn = game.trick.length ? tr("Your turn.") : tr("Your lead.");
  if (!card) return [`${receivedText(table, game)} ${turn}`.trim()];
  return [
    tr("Choose the {card} again to play it.", { card: cardName(card) }),
    { text: tr("Play Card"), run: () => input.answer({ cards: [card] }), primary: true },
  ];
}

/** @param {Passing["direction"] | undefined} direction */
export function directionTitle(direction) {
  if (!direction) return tr("No pass");
  return { left: tr("Pass left"), right: tr("Pass right"), across: tr("Pass across") }[direction];
}
