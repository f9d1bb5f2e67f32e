// The bar above the table, and the panels that it opens.

import { element, setChildren, setText } from "../dom.js";
import { leaving } from "../leaving.js";
import { Invite } from "../lobby/invite.js";
import { RulesText } from "../lobby/parts.js";
import { Panel } from "../panel.js";
import { Players } from "../players.js";
import { tr } from "../texts.js";
import { Clock } from "./clock.js";
import { takenText } from "./commentary.js";
import { directionTitle } from "./prompt.js";
import { Trick } from "./trick.js";

/** @import { Chat } from "../chat.js" */
/** @import { Game, Table } from "../protocol.js" */
/** @import { Session } from "../session.js" */

export class Bar {
  #round = element("b");
  #state = element("span");
  #lastTrick = new Trick();
  #lastTaker = element("p", { class: "note" });
  #lastTrickPanel = new Panel(tr("Last Trick"), this.#lastTrick.element, this.#lastTaker);
  #lastTrickButton = icon("last-trick", tr("Last Trick"), () => this.#lastTrickPanel.open());
  #chatPlace = element("div");
  #chatPanel = new Panel(tr("Chat"), this.#chatPlace);
  #chatButton = icon("chat", tr("Chat"), () => this.#openChat());
  #invite = new Invite();
  #rules = new RulesText();
  #menu;
  #session;
  #chat;

  /**
   * @param {Session} session
   * @param {Chat} chat
   * @param {() => void} openScores
   */
  constructor(session, chat, openScores) {
    this.#session = session;
    this.#chat = chat;
    chat.onPhraseSent = () => this.#chatPanel.close();
    const players = new Players(session, chat).element;
    this.#menu = new Panel(tr("&Table"), players, this.#rules.element, this.#invite.element);
    const about = [new Clock(session).element, this.#round, this.#state];
    this.elements = [
      element("p", { class: "round" }, ...about),
      element(
        "div",
        { class: "tools" },
        this.#lastTrickButton,
        icon("scores", tr("Score Sheet"), openScores),
        this.#chatButton,
        icon("menu", tr("&Table"), () => this.#menu.open()),
      ),
    ];
  }

  /**
   * @param {Table} table
   * @param {Game} game
   */
  show(table, game) {
    const hearts = game.hearts_broken ? tr("♥ Hearts broken") : tr("♡ Hearts unbroken");
    setText(this.#round, tr("Round {number}", { number: game.round_number }));
    setText(this.#state, game.phase === "pass" ? directionTitle(game.passing?.direction) : hearts);
    const last = game.last_trick;
    this.#lastTrickButton.disabled = !last;
    this.#lastTrick.show(table, last?.plays ?? [], last?.taker);
    setText(this.#lastTaker, last ? takenText(table, last) : "");
    this.#invite.show(table);
    this.#rules.show(table);
    const session = this.#session;
    const pause = () => {
      session.send({ type: "pause", paused: true });
      this.#menu.close();
    };
    const mayPause = session.isHost && table.stage === "playing" && !table.paused;
    this.#menu.setActions([mayPause && { text: tr("&Pause"), run: pause }, leaving(session)]);
  }

  markUnread() {
    this.#chatButton.classList.toggle("unread", !this.#chatPanel.dialog.open);
  }

  #openChat() {
    setChildren(this.#chatPlace, [this.#chat.element]);
    this.#chatButton.classList.remove("unread");
    this.#chatPanel.open();
    this.#chat.refresh();
  }
}

/**
 * @param {string} name That of its shape in the style sheet.
 * @param {string} label
 * @param {() => void} run
 */
function icon(name, label, run) {
  const attributes = { type: "button", class: `icon-${name}`, "aria-label": label, title: label };
  const made = element("button", attributes);
  made.onclick = run;
  return made;
}
