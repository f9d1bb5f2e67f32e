import { askFirst } from "./panel.js";
import { tr } from "./texts.js";

/** @import { Session } from "./session.js" */

/**
 * The button that gives up the player's place. It asks first if a game is under way.
 * @param {Session} session
 */
export function leaving(session) {
  const leave = { text: tr("Leave Table"), run: () => session.send({ type: "leave" }) };
  const question = tr("Leave the table? A bot will take your seat.");
  const isPlaying = !!session.me && session.table?.stage === "playing";
  const run = isPlaying ? () => askFirst(question, leave) : leave.run;
  return { ...leave, run, disabled: !session.isOnline };
}
