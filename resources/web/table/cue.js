// An emblem with a few words, in the corner of the table, when hearts are broken or the queen is played.

import { element } from "../dom.js";
import { tr } from "../texts.js";

/** @import { Step } from "./playback.js" */

export class Cue {
  element = element("div", { class: "cue", "aria-hidden": "true" });

  /** @param {Step} step */
  follow({ event, game }) {
    const isQueen = game.trick.at(-1)?.card === "QS";
    if (event?.event === "card_played" && isQueen) {
      this.#show("fallen-queen", tr("The queen falls"));
    } else if (event?.event === "hearts_broken" && !isQueen) {
      this.#show("broken-heart", tr("Hearts are broken"));
    }
  }

  /**
   * @param {string} emblem That of its picture in the style sheet.
   * @param {string} words
   */
  #show(emblem, words) {
    const shown = element("p", { class: emblem }, words);
    shown.onanimationend = () => shown.remove();
    this.element.replaceChildren(shown);
  }
}
