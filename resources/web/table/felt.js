// The seats, the trick and the hand. Cards move from where they were to where they now belong.

import { absenceText } from "../players.js";
import { tr } from "../texts.js";
import { Cue } from "./cue.js";
import { Hand } from "./hand.js";
import { Plate } from "./plate.js";
import { isTrickFull } from "./playback.js";
import { nameOf, PLACES, placeOf } from "./seating.js";
import { Trick } from "./trick.js";

/** @import { Card, Table } from "../protocol.js" */
/** @import { Step } from "./playback.js" */

export class Felt {
  #plates = new Map(PLACES.map((place) => [place, new Plate(place)]));
  #trick = new Trick();
  #cue = new Cue();

  /** @param {(card: Card, isTap: boolean) => void} onPress */
  constructor(onPress) {
    this.hand = new Hand(onPress);
    const plates = [...this.#plates.values()].map((plate) => plate.element);
    this.elements = [...plates, this.#trick.element, this.#cue.element, this.hand.element];
  }

  /**
   * @param {Table} table
   * @param {number | null | undefined} seat
   */
  plateOf(table, seat) {
    return /** @type {Plate} */ (this.#plates.get(placeOf(table, seat ?? 0)));
  }

  /**
   * @param {Table} table
   * @param {Step} step
   */
  moveCards(table, step) {
    const { game, event } = step;
    this.#cue.follow(step);
    const spotOf = (/** @type {number | null | undefined} */ seat) =>
      this.plateOf(table, seat).spot;
    if (event?.event === "trick_taken") this.#trick.gather(spotOf(event.seat));
    if (event?.event === "pass_chosen" && event.seat === table.seat) {
      this.hand.sendAway(game.passed, spotOf(game.passing?.receiver));
    }
    this.#trick.show(table, game.trick, isTrickFull(game) ? game.last_trick?.taker : undefined);
    const play = game.trick.at(-1);
    if (event?.event === "card_played" && play) {
      this.#trick.flyIn(play.card, this.hand.spotOf(play.card) ?? spotOf(play.seat));
    }
    const middle = this.#trick.element.getBoundingClientRect();
    this.hand.hold(game.hand, event && game.received.length ? spotOf(game.passing?.giver) : middle);
  }

  /**
   * @param {Table} table
   * @param {Step} step
   */
  showSeats(table, { game, waitingFor }) {
    const ownSide = game.sides.find((side) => side.includes(table.seat ?? -1));
    game.seats.forEach((state, seat) => {
      const occupant = table.occupants[seat];
      if (!occupant) return;
      const isPartner = seat !== table.seat && ownSide?.includes(seat);
      const notes = [isPartner && tr("Partner"), absenceText(occupant)];
      this.plateOf(table, seat).show(state, {
        name: nameOf(table, seat),
        portrait: table.display.portraits[seat] ?? "",
        note: notes.filter(Boolean).join(", "),
        isOnTurn: waitingFor.includes(seat),
      });
    });
  }
}
