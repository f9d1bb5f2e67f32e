// Up to four cards, each on the side of the seat that played it.

import { element } from "../dom.js";
import { cardImage } from "../drawings.js";
import { tr } from "../texts.js";
import { cardName } from "../titles.js";
import { flyAway, flyFrom } from "./motion.js";
import { nameOf, placeOf } from "./seating.js";

/** @import { Card, Play, Table } from "../protocol.js" */

export class Trick {
  element = element("div", { class: "trick", role: "group", "aria-label": tr("Trick") });
  /** @type {Map<Card, HTMLElement>} */
  #cards = new Map();

  constructor() {
    // Safari 15 has no container units, with which the style sheet could do this alone.
    new ResizeObserver(() => {
      this.element.style.setProperty("--room-across", `${this.element.clientWidth}px`);
      this.element.style.setProperty("--room-down", `${this.element.clientHeight}px`);
    }).observe(this.element);
  }

  /**
   * @param {Table} table
   * @param {Play[]} plays
   * @param {number | undefined} taker
   */
  show(table, plays, taker) {
    for (const [card, image] of this.#cards) {
      if (plays.some((play) => play.card === card)) continue;
      image.remove();
      this.#cards.delete(card);
    }
    for (const { seat, card } of plays) {
      const image = this.#cards.get(card) ?? this.element.appendChild(cardImage(card));
      this.#cards.set(card, image);
      const fields = { player: nameOf(table, seat), card: cardName(card) };
      const name =
        seat === taker ? tr("{player}: {card}, winning", fields) : tr("{player}: {card}", fields);
      image.setAttribute("alt", name);
      image.className = `card ${placeOf(table, seat)}`;
      image.classList.toggle("winning", seat === taker);
    }
  }

  /**
   * @param {Card} card
   * @param {DOMRect} origin
   */
  flyIn(card, origin) {
    const image = this.#cards.get(card);
    if (image) flyFrom(image, origin);
  }

  /** @param {DOMRect} target */
  gather(target) {
    for (const image of this.#cards.values()) flyAway(image, target);
  }
}
