// The list of seats and watchers, with what the player may do about each.

import { element, setButtons, setChildren } from "./dom.js";
import { portraitUrl } from "./drawings.js";
import { askFirst } from "./panel.js";
import { tr } from "./texts.js";

/** @import { Chat } from "./chat.js" */
/** @import { Occupant, Preview, Table, Watcher } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** @param {Table | Preview} table */
export function hasOpenSeat({ occupants }) {
  return occupants.some((each) => !each || each.level);
}

export class Players {
  element = element("ul", { class: "players", "aria-label": tr("Seats") });
  /** @type {Map<string, ReturnType<typeof newRow>>} */
  #rows = new Map();
  #session;
  #chat;

  /**
   * @param {Session} session
   * @param {Chat} chat
   */
  constructor(session, chat) {
    this.#session = session;
    this.#chat = chat;
    session.listen(() => this.#refresh());
  }

  #refresh() {
    const { table } = this.#session;
    if (!table) return;
    const earlier = this.#rows;
    this.#rows = new Map();
    const items = [...table.occupants, ...(table.watchers ?? [])].map((person, index) => {
      const key = person?.id ?? `free ${index}`;
      const row = earlier.get(key) ?? newRow();
      this.#rows.set(key, row);
      const face = table.display.portraits[index];
      row.face.style.backgroundImage = face ? `url("${portraitUrl(face)}")` : "";
      row.item.classList.toggle("free", !person);
      row.name.textContent = person?.name ?? tr("Free seat");
      row.marks.textContent = person ? this.#marks(table, person, index).join(", ") : "";
      setButtons(row.buttons, person ? this.#actions(table, person) : []);
      return row.item;
    });
    setChildren(this.element, items);
  }

  /**
   * @param {Table} table
   * @param {Occupant & Watcher} person
   * @param {number} index
   */
  #marks(table, person, index) {
    return [
      this.#isMe(person) && tr("you"),
      index === table.host && tr("host"),
      index >= table.occupants.length && tr("watching"),
      person.wish === "asked" && tr("wants a seat"),
      person.wish === "granted" && tr("plays from the next deal"),
      person.level && tr("bot"),
      this.#session.offer?.levels.find((each) => each.name === person.level)?.title,
      absenceText(person),
      person.wants_rematch && tr("wants a rematch"),
    ].filter(Boolean);
  }

  /**
   * @param {Table} table
   * @param {Occupant} person
   */
  #actions(table, person) {
    const session = this.#session;
    const seat = table.occupants.indexOf(person);
    const swap = { type: "swap", seat, other: (seat + 1) % table.occupants.length };
    const mayMove = session.isHost && table.stage === "waiting" && seat >= 0;
    const label = tr("Move this player down one seat");
    const down = mayMove && { text: "↓", label, run: () => session.send(swap) };
    if (person.level || this.#isMe(person)) return [down];
    const { id: occupant, name } = person;
    const mute = () => {
      this.#chat.toggleMuted(occupant);
      this.#refresh();
    };
    const remove = { text: tr("&Remove"), run: () => session.send({ type: "remove", occupant }) };
    const isPlaying = table.stage === "playing" && seat >= 0;
    return [
      this.#chat.hasHeard(occupant) && {
        text: this.#chat.muted.has(occupant) ? tr("Unmute") : tr("Mute"),
        run: mute,
      },
      session.isHost &&
        isPlaying && {
          text: tr("Replace"),
          run: () => session.send({ type: "replace", occupant }),
        },
      session.isHost && {
        text: remove.text,
        run: () => askFirst(tr("Remove {name} from the table?", { name }), remove),
      },
      down,
    ];
  }

  /** @param {Occupant} person */
  #isMe({ id }) {
    return id === (this.#session.me?.id ?? this.#session.table?.watching);
  }
}

/**
 * Empty for somebody who is here.
 * @param {Occupant} occupant
 */
export function absenceText({ presence }) {
  if (presence === "reconnecting") return tr("reconnecting");
  return presence ? tr("away") : "";
}

function newRow() {
  const face = element("span", { class: "face" });
  const name = element("bdi");
  const marks = element("small");
  const buttons = element("span", { class: "buttons" });
  const item = element("li", {}, face, element("span", { class: "who" }, name, marks), buttons);
  return { item, face, name, marks, buttons };
}
