// What can go wrong, and what to do next, in plain words.

import { tr } from "./texts.js";

/** @import { Failure } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** @param {Failure} failure */
export function failureText({ problem, seconds = 1, limit = 0 }) {
  const n = Math.ceil(seconds);
  /** @type {Record<string, string>} */
  const texts = {
    server_stopping: tr("The server is stopping. Games are saved until it is back."),
    host_stopped: tr("The host has stopped the game. It is saved, and they can resume it."),
    server_failed: tr("The server has met a fault of its own."),
    server_full: tr("The server is full. Try again later."),
    too_many_connections: tr(
      "Too many players are connected from your network. The limit is {limit}.",
      { limit },
    ),
    connecting_too_often: tr("Too many connections have come from your network in a short time."),
    too_many_messages: tr("The server was sent too much too fast."),
    hello_too_late: tr("The connection is too slow, and the server gave up waiting."),
    other_protocol: tr("The server did not understand this page. Reload it."),
    malformed: tr("The server did not understand this page. Reload it."),
    connected_elsewhere: tr("You have connected from another window, which now has your seat."),
    no_such_table: tr(
      "This link or code leads to no table. Part of it may be missing, or the table has closed. Ask the host for a new one.",
    ),
    too_many_guesses: tr("Too many wrong codes. Try again in %n second(s).", { n }),
    wrong_password: tr("That is not the table’s password."),
    too_many_tries: tr("Too many wrong passwords. Try again in %n second(s).", { n }),
    table_full: tr("All four seats are taken."),
    too_many_tables: tr("The server has no room for another table. Try again later."),
    too_many_seats: tr("Too many seats are held from your network. The limit is {limit}.", {
      limit,
    }),
    sitting_too_often: tr(
      "Too many seats have been asked for from your network. Try again in a moment.",
    ),
    queue_full: tr("Too many players are waiting for a match. Try again later."),
    not_host: tr("Only the host can do that."),
    paused: tr("The game is paused."),
    chat_too_fast: tr("That was not sent: you can chat again in %n second(s).", { n }),
    not_admitted: tr("The host has said no."),
    no_answer: tr("The host has not answered. You can ask again."),
    asking_too_often: tr("The host cannot be asked again so soon. Try again in %n minute(s).", {
      n: Math.ceil(seconds / 60),
    }),
    too_many_watchers: tr("This table has no room for another watcher."),
    host_outdated: tr(
      "The host has an older version of Hearts, which takes no watchers or latecomers.",
    ),
  };
  return texts[problem] ?? tr("That cannot be done now.");
}

/** @param {NonNullable<Session["ending"]>} ending */
export function endingText(ending) {
  const askForLink = tr("To play again, ask the host for a new link.");
  if (ending === "seat_gone") return tr("Your table has closed, or your seat has been given away.");
  if (ending.type === "error") return failureText(ending);
  return {
    left: tr("You have left the table."),
    removed: tr("The host has removed you from the table."),
    stayed_away: tr("You were away for too long, and have lost your seat."),
    table_closed: `${tr("The table has been closed.")} ${askForLink}`,
  }[ending.reason];
}

/**
 * Empty while the connection is good.
 * @param {Session} session
 */
export function interruptionText({ interruption, isHosted, offer }) {
  if (!interruption) return "";
  if (interruption !== "lost") {
    return tr("{reason} Hearts reconnects by itself.", { reason: failureText(interruption) });
  }
  if (isHosted || !offer) {
    return tr(
      "The table cannot be reached. Reconnecting… Check your network, and that the host’s app is still open.",
    );
  }
  return tr("The connection is lost. Reconnecting…");
}
