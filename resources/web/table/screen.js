// The screen of a game. It connects the playback and the player's input to the table's parts.

import { element, setButtons, setText } from "../dom.js";
import { announce, toast, toasts } from "../messages.js";
import { tr } from "../texts.js";
import { Bar } from "./bar.js";
import { eventText } from "./commentary.js";
import { Felt } from "./felt.js";
import { MoveInput } from "./move-input.js";
import { Playback } from "./playback.js";
import { promptFor } from "./prompt.js";
import { ScoreSheet } from "./score-sheet.js";

/** @import { Chat } from "../chat.js" */
/** @import { Action } from "../dom.js" */
/** @import { Card, Said, Table } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Step } from "./playback.js" */

/** For a watcher, or while a clock runs, the score sheet closes by itself after this long. */
const SHEET_MS = 8000;

export class TableScreen {
  #promptText = element("p", { role: "status" });
  #promptButtons = element("div", { class: "buttons" });
  #prompt = element("div", { class: "prompt" }, this.#promptText, this.#promptButtons);
  #playback = new Playback((step) => this.#onStep(step));
  #sheet = new ScoreSheet();
  #sheetTimer = 0;
  /** @type {Step | null} */
  #shown = null;
  #session;
  #input;
  #felt;
  #bar;

  /**
   * @param {Session} session
   * @param {Chat} chat
   */
  constructor(session, chat) {
    this.#session = session;
    this.#input = new MoveInput(session, () => this.refresh());
    this.#felt = new Felt((card, isTap) => this.#onPress(card, isTap));
    this.#bar = new Bar(session, chat, () => this.#sheet.open());
    const parts = [...this.#bar.elements, ...this.#felt.elements, this.#prompt, toasts];
    this.element = element("div", { class: "table" }, ...parts);
    chat.onLine = (words, said) => this.#onChatLine(words, said);
    this.#sheet.panel.dialog.addEventListener("close", () => {
      // The event comes late, so the sheet may be open again.
      if (this.#sheet.panel.dialog.open) return;
      clearTimeout(this.#sheetTimer);
      this.#playback.release();
    });
    session.listen((notice) => {
      if (notice?.type === "snapshot" || notice?.type === "update") this.#playback.take(notice);
      else if (!session.table || session.table.stage === "waiting") this.#playback.clear();
    });
  }

  refresh() {
    const { table } = this.#session;
    const { step } = this.#playback;
    this.element.classList.toggle("empty", !step);
    if (!table || !step) return;
    const input = this.#input;
    const afterGame = step.game.phase === "over" ? this.#afterGame(table) : [];
    const [text, ...actions] = promptFor(table, step, input);
    setText(this.#promptText, input.refusal || text);
    setButtons(this.#promptButtons, [...actions, afterGame[0]]);
    this.#prompt.classList.toggle("refusal", !!input.refusal);
    this.element.classList.toggle("watching", table.seat === null);
    const isMoon = step.game.phase === "moon" || step.event?.event === "moon_shot";
    this.element.classList.toggle("night", isMoon);
    this.element.dataset.owed = input.owed ?? "";
    this.#felt.showSeats(table, step);
    this.#felt.hand.mark(step.game, input.chosen);
    this.#bar.show(table, step.game);
    this.#sheet.show(table, step.game, afterGame);
  }

  /** @param {Step} step */
  #onStep(step) {
    const { table } = this.#session;
    if (!table) return;
    this.#input.follow(step);
    this.refresh();
    this.#felt.moveCards(table, step);
    this.#felt.hand.mark(step.game, this.#input.chosen);
    announce(eventText(table, step));
    this.#switchSheet(table, step);
  }

  /**
   * Opens the score sheet at the end of a round or a game, and closes it when play has moved on.
   * @param {Table} table
   * @param {Step} step
   */
  #switchSheet(table, step) {
    const isAtEnd = (/** @type {Step | null} */ each) =>
      each?.event?.event === "round_scored" ||
      (each?.game.phase === "over" && (each.event?.event ?? "game_ended") === "game_ended");
    const wasAtEnd = isAtEnd(this.#shown);
    this.#shown = step;
    if (wasAtEnd && !isAtEnd(step)) this.#sheet.panel.close();
    const isOver = step.game.phase === "over";
    if (!isAtEnd(step) || (wasAtEnd && isOver)) return;
    this.#sheet.open();
    if (isOver) return;
    this.#playback.hold();
    clearTimeout(this.#sheetTimer);
    if (table.seat === null || table.setup.clock) {
      this.#sheetTimer = setTimeout(() => this.#sheet.panel.close(), SHEET_MS);
    }
  }

  /**
   * @param {Table} table
   * @returns {Action[]}
   */
  #afterGame(table) {
    const session = this.#session;
    if (!session.me || table.stage !== "over") return [];
    const wanted = !session.me.wants_rematch;
    const vote = {
      text: wanted ? tr("Re&match") : tr("Ca&ncel Rematch"),
      run: () => session.send({ type: "rematch", wanted }),
      primary: wanted,
    };
    const reopen = { text: tr("Waiting Room"), run: () => session.send({ type: "reopen" }) };
    return session.isHost ? [vote, reopen] : [vote];
  }

  /**
   * @param {Card} card
   * @param {boolean} isTap
   */
  #onPress(card, isTap) {
    this.#input.press(card, isTap);
    if (this.#input.refusal) this.#felt.hand.refuse(card);
    this.refresh();
  }

  /**
   * @param {string} words
   * @param {Said | null} said
   */
  #onChatLine(words, said) {
    const { table, me } = this.#session;
    if (!table || !this.element.isConnected) return;
    const line = said ? tr("{name}: {words}", { name: said.name, words }) : words;
    const seat = table.occupants.findIndex((each) => each?.id === said?.occupant);
    if (seat < 0) {
      toast(line);
    } else {
      this.#felt.plateOf(table, seat).say(words);
      announce(line);
    }
    if (said && said.occupant !== me?.id) this.#bar.markUnread();
  }
}
