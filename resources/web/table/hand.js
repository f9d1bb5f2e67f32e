// The player's cards, as buttons. Tab comes to one of them, and the arrow keys go to the others.

import { element, setChildren } from "../dom.js";
import { cardImage } from "../drawings.js";
import { tr } from "../texts.js";
import { cardName } from "../titles.js";
import { flyAway, flyFrom, shake } from "./motion.js";
import { isBeforeFirstTrick } from "./playback.js";

/** @import { Card, Game } from "../protocol.js" */

/** On an upright screen, a longer hand lies in two rows. */
const ROW_LENGTH = 7;
const DEAL_GAP_MS = 35;

export class Hand {
  element = element("div", { class: "hand", role: "toolbar", "aria-label": tr("Your hand") });
  /** @type {Map<Card, HTMLButtonElement>} */
  #buttons = new Map();
  #current = 0;
  #usesKeys = false;
  #onPress;

  /** @param {(card: Card, isTap: boolean) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keydown", () => {
      this.#usesKeys = true;
    });
    addEventListener("pointerdown", () => {
      this.#usesKeys = false;
    });
  }

  /** @param {Card} card */
  spotOf(card) {
    return this.#image(card)?.getBoundingClientRect();
  }

  /** @param {Card} card */
  refuse(card) {
    const image = this.#image(card);
    if (image) shake(image);
  }

  /**
   * @param {Card[]} cards
   * @param {DOMRect} target
   */
  sendAway(cards, target) {
    for (const image of cards.map((card) => this.#image(card))) if (image) flyAway(image, target);
  }

  /**
   * @param {Card[]} cards
   * @param {DOMRect} origin Where new cards come from.
   */
  hold(cards, origin) {
    if (String(cards) === String([...this.#buttons.keys()])) return;
    const spots = cards.map((card) => this.spotOf(card));
    this.#buttons = new Map(
      cards.map((card) => [card, this.#buttons.get(card) ?? this.#add(card)]),
    );
    setChildren(this.element, [...this.#buttons.values()]);
    const { length } = cards;
    const upright = length > ROW_LENGTH ? Math.ceil(length / 2) : length;
    this.element.style.setProperty("--one-row", String(length || 1));
    this.element.style.setProperty("--two-rows", String(upright || 1));
    [...this.#buttons.values()].forEach(({ firstElementChild: image }, index) => {
      const spot = spots[index];
      if (image) flyFrom(image, spot ?? origin, spot ? 0 : index * DEAL_GAP_MS);
    });
  }

  /**
   * @param {Game} game
   * @param {Card[]} chosen
   */
  mark(game, chosen) {
    for (const [card, button] of this.#buttons) {
      const fields = { card: cardName(card) };
      const isRefused = card in game.reasons && game.owed === "card";
      const isNew = isBeforeFirstTrick(game) && game.received.includes(card);
      let name = isNew ? tr("{card}, received", fields) : fields.card;
      if (isRefused) name = tr("{card}, not playable", fields);
      button.setAttribute("aria-label", name);
      button.setAttribute("aria-pressed", String(chosen.includes(card)));
      button.classList.toggle("refused", isRefused);
      button.classList.toggle("received", isNew);
    }
    // The card or the button that had the focus may be gone.
    const isFocusLost = document.activeElement?.matches("body, main");
    this.#moveTo(this.#current, this.#usesKeys && !!isFocusLost);
  }

  /** @param {Card} card */
  #add(card) {
    const button = element("button", { type: "button", "data-card": card }, cardImage(card));
    button.onclick = (event) => this.#onPress(card, event.detail > 0);
    button.onfocus = () => this.#moveTo([...this.#buttons.keys()].indexOf(card), false);
    return button;
  }

  /** @param {Card} card */
  #image(card) {
    return this.#buttons.get(card)?.firstElementChild;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A key that is held down would choose a card and play it too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const { size } = this.#buttons;
    const index = {
      ArrowLeft: (this.#current + size - 1) % size,
      ArrowRight: (this.#current + 1) % size,
      Home: 0,
      End: size - 1,
    }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    this.#moveTo(index, true);
  }

  /**
   * @param {number} index
   * @param {boolean} withFocus
   */
  #moveTo(index, withFocus) {
    const buttons = [...this.#buttons.values()];
    this.#current = Math.max(0, Math.min(index, buttons.length - 1));
    for (const [each, button] of buttons.entries())
      button.tabIndex = each === this.#current ? 0 : -1;
    if (withFocus) buttons[this.#current]?.focus();
  }
}
