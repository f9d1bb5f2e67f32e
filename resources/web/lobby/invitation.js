// Shows a table's players and rules, and asks for a name, before the player sits down.

import { button, element, field, form, paper, setText } from "../dom.js";
import { appLink, linkCode } from "../link.js";
import { hasOpenSeat } from "../players.js";
import { failureText } from "../problems.js";
import { listed, tr } from "../texts.js";
import { tableTitle } from "../titles.js";
import { oneLine } from "../typed.js";
import { nameInput, passwordInput, RulesText, withCards } from "./parts.js";

/** @import { Preview } from "../protocol.js" */
/** @import { Session } from "../session.js" */

export class Invitation {
  #heading = element("h1");
  #people = element("p");
  #name = nameInput();
  #password = passwordInput();
  #passwordField = field(tr("&Password:"), this.#password);
  #problem = element("p", { class: "problem", role: "alert" });
  #go = element("button", { class: "primary" });
  #watch = button({ text: tr("&Watch"), run: () => this.#enter("watch") });
  #rules = new RulesText();
  #appLink = element("a", { class: "app-link" }, tr("Open in the Hearts app instead"));
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const entry = form(
      () => this.#enter(this.#watch.hidden ? "watch" : "sit"),
      field(tr("Your &name:"), this.#name),
      this.#passwordField,
      this.#problem,
      element("div", { class: "buttons" }, this.#go, this.#watch),
    );
    const parts = [this.#people, entry, this.#rules.element, this.#appLink];
    this.element = withCards(paper(this.#heading, ...parts));
  }

  refresh() {
    const { preview, refusal, entering } = this.#session;
    if (!preview) return;
    const people = preview.occupants.flatMap((each) => (each && !each.level ? [each.name] : []));
    const [go, explanation] = prospect(preview);
    setText(this.#heading, tableTitle(preview));
    setText(
      this.#people,
      `${tr("At the table: {names}.", { names: listed(people) })} ${explanation}`,
    );
    setText(this.#problem, refusal ? failureText(refusal) : "");
    setText(this.#go, go);
    this.#passwordField.hidden = !preview.has_password;
    this.#watch.hidden = !hasOpenSeat(preview);
    this.#go.disabled = this.#watch.disabled = !!entering;
    this.#rules.show(preview);
    this.#appLink.href = appLink(linkCode());
  }

  /** @param {"sit" | "watch"} type */
  #enter(type) {
    if (!this.#name.reportValidity()) return;
    const password = oneLine(this.#password);
    this.#session.enter(oneLine(this.#name), { type, code: linkCode(), password });
  }
}

/**
 * @param {Preview} preview
 * @returns {[button: string, explanation: string]}
 */
function prospect(preview) {
  if (!hasOpenSeat(preview)) {
    const text = tr("All four seats are taken. You can watch, and take a seat that comes free.");
    return [tr("&Watch"), text];
  }
  if (preview.stage === "waiting") return [tr("&Sit Down"), ""];
  return [
    tr("Ask for a Seat"),
    preview.stage === "over"
      ? tr("A game has just ended. If the host agrees, you play in the next.")
      : tr(
          "The game has begun. If the host agrees, you take over a bot’s seat with its score. Until then you watch.",
        ),
  ];
}
