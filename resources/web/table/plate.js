// One seat: its face, name, points, cards and latest words.

import { element, setText } from "../dom.js";
import { cardImage, portraitUrl } from "../drawings.js";
import { tr } from "../texts.js";

/** @import { SeatState } from "../protocol.js" */

const BUBBLE_MS = 5000;

export class Plate {
  #face = element("img", { class: "face", alt: "" });
  #name = element("bdi", { class: "name" });
  #points = element("b");
  #total = element("b");
  #note = element("small");
  #backs = element("div", { class: "backs" });
  #bubble = element("p", { class: "bubble", "aria-hidden": "true" });
  #bubbleTimer = 0;

  /** @param {string} place */
  constructor(place) {
    const figures = element(
      "div",
      { class: "figures" },
      element("span", {}, tr("Points"), " ", this.#points),
      element("span", {}, tr("Total"), " ", this.#total),
    );
    const text = element("div", { class: "text" }, this.#name, figures, this.#note);
    const plate = element("div", { class: "plate" }, this.#face, text);
    const attributes = { class: `seat ${place}`, role: "group" };
    this.element = element("div", attributes, plate, this.#backs, this.#bubble);
  }

  /** Where the seat's cards come from, and its tricks go. */
  get spot() {
    return this.#face.getBoundingClientRect();
  }

  /**
   * @param {SeatState} state
   * @param {{ name: string, portrait: string, note: string, isOnTurn: boolean }} about
   */
  show(state, { name, portrait, note, isOnTurn }) {
    const face = portraitUrl(portrait, state.mood);
    if (this.#face.getAttribute("src") !== face) this.#face.src = face;
    setText(this.#name, name);
    setText(this.#points, String(state.points));
    setText(this.#total, String(state.total));
    setText(this.#note, note);
    this.element.setAttribute("aria-label", name);
    this.element.classList.toggle("on-turn", isOnTurn);
    while (this.#backs.children.length > state.hand_size) this.#backs.lastChild?.remove();
    while (this.#backs.children.length < state.hand_size) this.#backs.append(cardImage(null));
  }

  /** @param {string} words */
  say(words) {
    this.#bubble.textContent = words;
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => this.#bubble.replaceChildren(), BUBBLE_MS);
  }
}
