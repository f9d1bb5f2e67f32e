// Sheets of paper that open over the table.

import { element, paper, setButtons } from "./dom.js";
import { tr } from "./texts.js";

/** @import { Action } from "./dom.js" */

export class Panel {
  heading = element("h2");
  #buttons = element("div", { class: "buttons" });

  /**
   * @param {string} title
   * @param {Node[]} content
   */
  constructor(title, ...content) {
    const pad = paper(this.heading, ...content);
    pad.append(this.#buttons);
    this.dialog = element("dialog", {}, pad);
    this.dialog.addEventListener("click", (event) => {
      if (event.target === this.dialog) this.close();
    });
    this.setTitle(title);
    this.setActions([]);
    document.body.append(this.dialog);
  }

  /** @param {string} title */
  setTitle(title) {
    this.heading.textContent = title;
    this.dialog.setAttribute("aria-label", title);
  }

  /**
   * @param {(Action | false | null)[]} actions
   * @param {Omit<Action, "run">} closing The last button, which closes the panel.
   */
  setActions(actions, closing = { text: tr("C&lose") }) {
    setButtons(this.#buttons, [...actions, { ...closing, run: () => this.close() }]);
    // With the focus in a text field, a phone's keyboard would cover the panel.
    for (const each of this.#buttons.children) {
      each.toggleAttribute("autofocus", each === this.#buttons.lastElementChild);
    }
  }

  open() {
    if (!this.dialog.open) this.dialog.showModal();
  }

  close() {
    this.dialog.close();
  }
}

export function closePanels() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {Action} action
 */
export function askFirst(question, action) {
  const panel = new Panel(action.text, element("p", {}, question));
  const run = () => {
    panel.close();
    action.run();
  };
  panel.setActions([{ ...action, run }], { text: tr("Cancel") });
  panel.dialog.addEventListener("close", () => panel.dialog.remove());
  panel.open();
}
