// The one thing, if any, that stands between the player and their game.

import { element, setButtons, setText } from "./dom.js";
import { leaving } from "./leaving.js";
import { hasOpenSeat } from "./players.js";
import { failureText, interruptionText } from "./problems.js";
import { tr } from "./texts.js";

/** @import { Action } from "./dom.js" */
/** @import { Notice, Question, Recap, Table } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @typedef {[text: string, ...actions: Action[]]} Situation */

export class Banner {
  #text = element("p", { role: "status" });
  #buttons = element("div", { class: "buttons" });
  element = element("aside", { class: "banner" }, this.#text, this.#buttons);
  /** It stays until the player has read it, or moves. */
  #news = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.listen((notice) => {
      this.#setNews(session.table ? this.#newsAfter(notice) : "");
    });
  }

  /** @param {Notice | null} notice */
  #newsAfter(notice) {
    const { refusal, table } = this.#session;
    if (notice?.type === "recap") return recapText(notice) || this.#news;
    if (notice?.type === "error" && notice === refusal && notice.problem !== "chat_too_fast") {
      return failureText(notice);
    }
    const hasMoved = notice?.type === "update" && notice.events[0]?.seat === table?.seat;
    return hasMoved ? "" : this.#news;
  }

  /** @param {string} news */
  #setNews(news) {
    this.#news = news;
    const [text, ...actions] = this.#situation() ?? [""];
    setText(this.#text, text);
    setButtons(this.#buttons, actions);
    this.element.classList.toggle("spoken", !text);
  }

  /** @returns {Situation | null} */
  #situation() {
    const session = this.#session;
    const { table } = session;
    if (session.interruption && session.offer) return [interruptionText(session)];
    if (!table) return null;
    if (session.isAtOtherTable) {
      return [
        tr("You still have a seat here. Leave it to follow your new link."),
        leaving(session),
      ];
    }
    if (table.question) return asking(session, table, table.question);
    const hold = table.stage === "playing" && holding(session, table);
    if (hold) return hold;
    if (this.#news) return [this.#news, { text: tr("OK"), run: () => this.#setNews("") }];
    return table.stage === "waiting" || session.me ? null : watching(session, table);
  }
}

/**
 * @param {Session} session
 * @param {Table} table
 * @returns {Situation | null}
 */
function holding(session, table) {
  if (table.paused && session.isHost) {
    const run = () => session.send({ type: "pause", paused: false });
    return [tr("You have paused the game."), { text: tr("Resume"), run, primary: true }];
  }
  if (table.paused) return [tr("The host has paused the game.")];
  if (session.me?.presence !== "idle") return null;
  const run = () => session.send({ type: "back" });
  return [tr("A bot is playing for you."), { text: tr("I’m Back"), run, primary: true }];
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Question} question
 * @returns {Situation}
 */
function asking(session, table, { id: question, name }) {
  // Latecomers get the bots' seats in order, and some may be waiting for the next deal.
  const promised = table.watchers?.filter((each) => each.wish === "granted").length ?? 0;
  const bot = table.occupants.filter((each) => each?.level)[promised]?.name;
  let text = bot
    ? tr("{name} would like to play, and take over the seat and score of the bot {bot}.", {
        name,
        bot,
      })
    : tr("{name} would like to play, but every bot’s seat is promised to somebody else.", { name });
  if (table.stage === "over") {
    text = tr("{name} would like to play in the next game, in place of a bot.", { name });
  }
  /** @param {boolean} admitted */
  const answer = (admitted) => () => session.send({ type: "admit", question, admitted });
  return [
    text,
    { text: tr("Let Them &In"), run: answer(true), primary: true },
    { text: tr("Say &No"), run: answer(false) },
  ];
}

/**
 * @param {Session} session
 * @param {Table} table
 * @returns {Situation}
 */
function watching(session, table) {
  const wish = table.watchers?.find((each) => each.id === table.watching)?.wish;
  const run = () => session.send({ type: "want_seat", wanted: !wish });
  const action = { text: wish ? tr("Just Watch") : tr("Ask for a Seat"), run };
  if (wish === "asked") return [tr("You are watching until the host answers."), action];
  if (wish) return [tr("The host has said yes. You play from the next deal."), action];
  return hasOpenSeat(table)
    ? [tr("You are watching. A bot has a seat that could be yours."), action]
    : [tr("You are watching. If a player leaves, you can ask for their seat.")];
}

/**
 * Empty if no bot has moved for the player.
 * @param {Recap} recap
 */
function recapText({ passes, plays: n }) {
  if (!n) return passes ? tr("While you were away, a bot chose the cards that you passed.") : "";
  return passes
    ? tr("While you were away, a bot passed and played %n card(s) for you.", { n })
    : tr("While you were away, a bot played %n card(s) for you.", { n });
}
