// What is said at a table, and who comes and goes.

import { button, element, form, setChildren } from "./dom.js";
import { failureText } from "./problems.js";
import { tr } from "./texts.js";
import { phraseTexts } from "./titles.js";
import { oneLine, textInput } from "./typed.js";

/** @import { Notice, Occupant, Said, Table } from "./protocol.js" */
/** @import { Session } from "./session.js" */

const MAX_LINES = 60;
const MAX_LENGTH = 300;

export class Chat {
  /** @type {Set<string>} */
  muted = new Set();
  /** @type {(words: string, said: Said | null) => void} For a new line; news has no `said`. */
  onLine = () => {};
  /** @type {() => void} */
  onPhraseSent = () => {};

  /** @type {{ row: HTMLElement, said: Said | null }[]} */
  #lines = [];
  /** @type {Table | null} */
  #table = null;
  #log = element("div", { class: "log", role: "log", tabindex: 0, "aria-label": tr("Chat") });
  #writing;

  /** @param {Session} session */
  constructor(session) {
    const label = tr("Write a message");
    const input = textInput(MAX_LENGTH, {
      "aria-label": label,
      placeholder: label,
      enterkeyhint: "send",
    });
    const send = () => {
      if (!session.isOnline || !oneLine(input)) return;
      session.send({ type: "chat", text: oneLine(input) });
      input.value = "";
    };
    this.#writing = form(send, input, element("button", {}, tr("Send")));
    const phrases = Object.entries(phraseTexts()).map(([phrase, text]) => {
      const run = () => {
        session.send({ type: "say", phrase });
        this.onPhraseSent();
      };
      return button({ text, run });
    });
    const phraseRow = element("div", { class: "phrases" }, ...phrases);
    this.element = element("div", { class: "chat" }, this.#log, this.#writing, phraseRow);
    session.listen((notice) => {
      if (notice) this.#take(notice);
      this.#follow(session.table);
    });
  }

  /** @param {string} id */
  hasHeard(id) {
    return this.muted.has(id) || this.#lines.some(({ said }) => said?.occupant === id);
  }

  /** @param {string} id */
  toggleMuted(id) {
    if (!this.muted.delete(id)) this.muted.add(id);
    this.refresh();
  }

  refresh() {
    const shown = this.#lines.filter(({ said }) => !said || !this.muted.has(said.occupant));
    const rows = shown.map(({ row }) => row);
    setChildren(this.#log, rows);
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** @param {Notice} notice */
  #take(notice) {
    if (notice.type === "said") {
      const words = this.#addSaid(notice);
      if (!this.muted.has(notice.occupant)) this.onLine(words, notice);
    } else if (notice.type === "recap") {
      const known = new Set(this.#lines.map(({ said }) => said?.id));
      for (const said of notice.lines ?? []) if (!known.has(said.id)) this.#addSaid(said);
    } else if (notice.type === "error" && notice.problem === "chat_too_fast") {
      this.#add(element("p", { class: "news" }, failureText(notice)), null);
    }
  }

  /** @param {Table | null} table */
  #follow(table) {
    const before = this.#table;
    if (table === before) return;
    this.#table = table;
    this.#writing.hidden = table?.kind === "matched";
    if (!table) {
      this.#lines = [];
      this.refresh();
    } else if (before) {
      for (const text of news(before, table)) {
        this.#add(element("p", { class: "news" }, text), null);
        this.onLine(text, null);
      }
    }
  }

  /** @param {Said} said */
  #addSaid(said) {
    const words = said.text ?? phraseTexts()[said.phrase ?? ""] ?? "";
    this.#add(element("p", {}, element("bdi", {}, said.name), " ", words), said);
    return words;
  }

  /**
   * @param {HTMLElement} row
   * @param {Said | null} said
   */
  #add(row, said) {
    this.#lines = [...this.#lines, { row, said }].slice(-MAX_LINES);
    this.refresh();
  }
}

/**
 * @param {Table} before
 * @param {Table} now
 */
function* news(before, now) {
  const earlier = people(before);
  const present = people(now);
  for (const [id, { name }] of earlier) {
    if (!present.has(id)) yield tr("{name} has left.", { name });
  }
  for (const [id, { name, presence, wants_rematch }] of present) {
    const was = earlier.get(id);
    const isWatcher = now.watchers?.some((each) => each.id === id);
    if (!was && isWatcher) yield tr("{name} is watching.", { name });
    else if (!was) yield tr("{name} has joined.", { name });
    else if (wants_rematch && !was.wants_rematch) yield tr("{name} wants a rematch.", { name });
    else if (isAway(presence) && !isAway(was.presence)) yield tr("{name} is away.", { name });
    else if (!presence && isAway(was.presence)) yield tr("{name} is back.", { name });
  }
  if (before.stage === "over" && now.stage === "playing") {
    yield tr("A rematch: everybody has moved on one seat.");
  }
  if (JSON.stringify(before.setup) !== JSON.stringify(now.setup)) {
    yield tr("The host has changed the rules.");
  }
}

/** @param {Occupant["presence"]} presence */
function isAway(presence) {
  return presence === "away" || presence === "idle";
}

/**
 * @param {Table} table
 * @returns {Map<string, Occupant>}
 */
function people({ occupants, watchers = [] }) {
  const seated = occupants.filter((each) => !!each).filter((each) => !each.level);
  return new Map([...seated, ...watchers].map((each) => [each.id, each]));
}
