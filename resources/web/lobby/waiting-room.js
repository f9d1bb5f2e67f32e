// The seats, the chat and the rules, until the host starts the game.

import { element, field, paper, setButtons, setChildren, setChoices, setText } from "../dom.js";
import { leaving } from "../leaving.js";
import { hasOpenSeat, Players } from "../players.js";
import { tr } from "../texts.js";
import { tableTitle } from "../titles.js";
import { Invite } from "./invite.js";
import { RulesText } from "./parts.js";

/** @import { Chat } from "../chat.js" */
/** @import { Session } from "../session.js" */

export class WaitingRoom {
  #heading = element("h1");
  #invite = new Invite();
  #note = element("p", { class: "notice" }, tr("The host will start the game."));
  #buttons = element("div", { class: "buttons" });
  #rules = new RulesText();
  #chatPlace = element("div");
  #level = element("select");
  #levelField = field(tr("&Bots in free seats:"), this.#level);
  #session;
  #chat;

  /**
   * @param {Session} session
   * @param {Chat} chat
   */
  constructor(session, chat) {
    this.#session = session;
    this.#chat = chat;
    const seats = [this.#note, new Players(session, chat).element, this.#levelField, this.#buttons];
    const others = [this.#invite.element, this.#rules.element, this.#chatPlace];
    const columns = [seats, others].map((parts) => element("div", { class: "fields" }, ...parts));
    this.element = element("div", { class: "lobby room" }, paper(this.#heading, ...columns));
  }

  refresh() {
    const session = this.#session;
    const { table, offer, isHost, me } = session;
    if (!table || !offer) return;
    if (!this.#level.length) setChoices(this.#level, offer.levels, "intermediate");
    this.#levelField.hidden = !isHost || !hasOpenSeat(table);
    setText(this.#heading, tableTitle(table));
    this.#note.hidden = isHost;
    setChildren(this.#chatPlace, [this.#chat.element]);
    this.#invite.show(table);
    this.#rules.show(table);
    const start = () => session.send({ type: "start", level: this.#level.value });
    const changeRole = () => session.send({ type: "want_seat", wanted: !me });
    setButtons(this.#buttons, [
      isHost && { text: tr("&Start"), run: start, primary: true },
      me && !isHost && { text: tr("Just Watch"), run: changeRole },
      !me && hasOpenSeat(table) && { text: tr("&Take a Seat"), run: changeRole, primary: true },
      leaving(session),
    ]);
  }
}
