// What several screens before the game have in common.

import { element, setText } from "../dom.js";
import { cardImage } from "../drawings.js";
import { memory } from "../memory.js";
import { tr } from "../texts.js";
import { textInput } from "../typed.js";

/** @import { Preview, Table } from "../protocol.js" */

const MAX_NAME_LENGTH = 40;
const MAX_PASSWORD_LENGTH = 100;

/**
 * A pad of paper on the felt, with a few cards tucked behind it.
 * @param {HTMLElement} pad
 */
export function withCards(pad) {
  const cards = ["AH", "QS", "KH"].map((card) => cardImage(card));
  return element("div", { class: "lobby" }, element("div", { class: "tucked" }, ...cards), pad);
}

export function nameInput() {
  return textInput(MAX_NAME_LENGTH, {
    value: memory.name,
    required: "",
    pattern: ".*\\S.*",
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
}

/** It is no account's password, so it is neither hidden nor offered to a password manager. */
export function passwordInput() {
  return textInput(MAX_PASSWORD_LENGTH, {
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });
}

export class RulesText {
  #title = element("summary");
  #text = element("p");
  element = element("details", { class: "rules" }, this.#title, this.#text);

  /** @param {Table | Preview} table */
  show({ display }) {
    setText(this.#title, tr("Rules: {rules}", { rules: display.title }));
    setText(this.#text, display.paragraphs.join("\n\n"));
  }
}
