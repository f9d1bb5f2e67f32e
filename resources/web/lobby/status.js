// The screen for every wait, and for every end: one message, and what can be done next.

import { element, paper, setButtons, setText } from "../dom.js";
import { linkCode } from "../link.js";
import { endingText, interruptionText } from "../problems.js";
import { tr } from "../texts.js";
import { withCards } from "./parts.js";

/** @import { Action } from "../dom.js" */
/** @import { Session } from "../session.js" */

export class Status {
  #text = element("p", { role: "status" });
  #buttons = element("div", { class: "buttons" });
  element = withCards(paper(element("h1", {}, "Hearts"), this.#text, this.#buttons));
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  refresh() {
    const [text, ...actions] = this.#content();
    setText(this.#text, text);
    setButtons(this.#buttons, actions);
  }

  /** @returns {[string, ...(Action | false)[]]} */
  #content() {
    const session = this.#session;
    const { ending, queued } = session;
    const cancel = { text: tr("Cancel"), run: () => session.withdraw() };
    if (ending) return [endingText(ending), ...this.#waysOn(ending)];
    if (session.isAsking) return [tr("Waiting for the host to let you in…"), cancel];
    if (queued) {
      const waiting = tr("%n player(s) waiting, you included.", { n: queued.waiting });
      const run = () => session.send({ type: "accept_bots" });
      const withBots = { text: tr("Start with &Bots"), run, primary: true };
      return [
        `${tr("Looking for players…")} ${waiting}`,
        !!queued.bots_offered && withBots,
        cancel,
      ];
    }
    const connecting = tr("Connecting to {address}…", { address: location.host });
    return [(!session.offer && interruptionText(session)) || connecting];
  }

  /** @param {NonNullable<Session["ending"]>} ending */
  #waysOn(ending) {
    const session = this.#session;
    const cause =
      ending === "seat_gone" ? ending : "reason" in ending ? ending.reason : ending.problem;
    const run = () => location.reload();
    if (cause === "connected_elsewhere") return [{ text: tr("Play Here"), run, primary: true }];
    const mayReturn = ["left", "stayed_away", "seat_gone"].includes(cause);
    const hasFrontPage = !!session.offer && !session.isHosted;
    return [
      hasFrontPage && {
        text: tr("Find Another Game"),
        run: () => session.visit(""),
        primary: true,
      },
      mayReturn && !!linkCode() && { text: tr("Back to the Table"), run },
      ending !== "seat_gone" && ending.type === "error" && { text: tr("Try Again"), run },
    ];
  }
}
