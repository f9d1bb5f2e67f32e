// Sentences about what has happened. The player has their own, as "you" takes other verb forms.

import { listed, tr } from "../texts.js";
import { cardName, cardNames } from "../titles.js";
import { isBeforeFirstTrick } from "./playback.js";
import { nameOf } from "./seating.js";

/** @import { Game, Table } from "../protocol.js" */
/** @import { Step } from "./playback.js" */

/**
 * What a screen reader is told of a step, beside the prompt.
 * @param {Table} table
 * @param {Step} step
 */
export function eventText(table, { event, game }) {
  if (event?.event === "dealt") return tr("Round {number}.", { number: game.round_number });
  if (event?.event === "hearts_broken") return tr("Hearts are broken.");
  const play = game.trick.at(-1);
  if (event?.event !== "card_played" || !play) return "";
  const fields = { name: nameOf(table, play.seat), card: cardName(play.card) };
  return play.seat === table.seat
    ? tr("You played the {card}.", fields)
    : tr("{name} played the {card}.", fields);
}

/**
 * It is said until the player's first card, as whoever leads would otherwise have no time to read it.
 * @param {Table} table
 * @param {Game} game
 */
export function receivedText(table, game) {
  const { passing, received, trick } = game;
  const hasPlayed = !isBeforeFirstTrick(game) || trick.some(({ seat }) => seat === table.seat);
  const fields = { name: nameOf(table, passing?.giver), cards: cardNames(received) };
  return received.length && !hasPlayed ? tr("{name} passed you: {cards}.", fields) : "";
}

/**
 * @param {Table} table
 * @param {NonNullable<Game["last_trick"]>} trick
 */
export function takenText(table, { taker, points }) {
  const fields = { name: nameOf(table, taker), points, n: Math.abs(points) };
  if (taker === table.seat) {
    return points
      ? tr("You take the trick: {points} point(s).", fields)
      : tr("You take the trick.");
  }
  return points
    ? tr("{name} takes the trick: {points} point(s).", fields)
    : tr("{name} takes the trick.", fields);
}

/**
 * @param {Table} table
 * @param {number | null | undefined} seat
 * @param {boolean | undefined} isSun
 */
export function moonText(table, seat, isSun) {
  const fields = { name: nameOf(table, seat) };
  if (seat === table.seat) return isSun ? tr("You shot the sun!") : tr("You shot the moon!");
  return isSun ? tr("{name} shot the sun!", fields) : tr("{name} shot the moon!", fields);
}

/**
 * @param {Table} table
 * @param {Game} game
 */
export function resultText(table, { winners, sides }) {
  const others = winners.filter((seat) => seat !== table.seat);
  const fields = { names: listed(others.map((seat) => nameOf(table, seat))) };
  if (!others.length) return tr("You win!");
  if (others.length === winners.length) {
    return others.length === 1 ? tr("{names} wins.", fields) : tr("{names} win.", fields);
  }
  return sides.some((side) => winners.every((seat) => side.includes(seat)))
    ? tr("You and {names} win!", fields)
    : tr("You share the win with {names}!", fields);
}
