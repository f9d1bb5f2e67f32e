// The seconds that are left for the open decision. It follows the server, not the playback.

import { element, setText } from "../dom.js";
import { announce } from "../messages.js";
import { tr } from "../texts.js";

/** @import { Session } from "../session.js" */

const URGENT_SECONDS = 10;

export class Clock {
  element = element("span", { class: "clock", role: "timer" });
  /** @type {number | null} */
  #deadline = null;
  #isOwn = false;
  #timer = 0;

  /** @param {Session} session */
  constructor(session) {
    session.listen((notice) => {
      if (notice?.type === "snapshot" || notice?.type === "update") {
        this.#isOwn = !!notice.waiting_for?.includes(session.table?.seat ?? -1);
      }
      if (notice?.type === "snapshot" || notice?.type === "update" || notice?.type === "table") {
        this.#deadline = notice.clock ? Date.now() + notice.clock * 1000 : null;
      }
      if (!session.isOnline) this.#deadline = null;
      this.#tick();
    });
  }

  #tick() {
    clearTimeout(this.#timer);
    const left = Math.max(0, (this.#deadline ?? 0) - Date.now());
    const seconds = Math.ceil(left / 1000);
    const text = this.#isOwn
      ? tr("Your time: {seconds} s", { seconds })
      : tr("Waiting: {seconds} s", { seconds });
    const isUrgent = this.#isOwn && left > 0 && seconds <= URGENT_SECONDS;
    if (isUrgent && !this.element.classList.contains("urgent")) announce(text);
    this.element.classList.toggle("urgent", isUrgent);
    setText(this.element, left ? text : "");
    if (left) this.#timer = setTimeout(() => this.#tick(), left % 1000 || 1000);
  }
}
