// The names of things that the protocol gives as codes.

import { tr } from "./texts.js";

/** @import { Card, Preview, Table } from "./protocol.js" */

/** @returns {Record<string, string>} */
export function phraseTexts() {
  return {
    hello: tr("Hello!"),
    good_luck: tr("Good luck!"),
    well_played: tr("Well played!"),
    thanks: tr("Thanks!"),
    oops: tr("Oops!"),
    sorry: tr("Sorry!"),
    ouch: tr("Ouch!"),
    watch_the_moon: tr("Watch out for the moon!"),
    your_turn: tr("It’s your turn."),
    be_right_back: tr("I’ll be right back."),
    yes: tr("Yes."),
    no: tr("No."),
    good_game: tr("Good game!"),
    play_again: tr("Shall we play again?"),
    goodbye: tr("Goodbye!"),
  };
}

/** @param {Table | Preview} table */
export function tableTitle({ occupants, host }) {
  const name = occupants[host ?? -1]?.name;
  return name ? tr("{name}’s table", { name }) : tr("Quick match");
}

/** @param {Card} card */
export function cardName(card) {
  const [symbol = "", suit = ""] = card;
  const rank = { T: "10", J: tr("jack"), Q: tr("queen"), K: tr("king"), A: tr("ace") }[symbol];
  const fields = { rank: rank ?? symbol };
  /** @type {Record<string, string>} */
  const names = {
    C: tr("{rank} of clubs", fields),
    D: tr("{rank} of diamonds", fields),
    S: tr("{rank} of spades", fields),
    H: tr("{rank} of hearts", fields),
  };
  return names[suit] ?? card;
}

/** @param {Card[]} cards */
export function cardNames(cards) {
  return cards.map(cardName).join(", ");
}
