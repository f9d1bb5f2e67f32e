// Where the player stands with the server: at the door, in the queue or at a table.

import { Connection } from "./connection.js";
import { linkCode, setLinkCode, socketUrl } from "./link.js";
import { memory, remember } from "./memory.js";
import { language, tr } from "./texts.js";

/** @import { Failure, Notice, Offer, Preview, Queued, Request, Table, Unseated } from "./protocol.js" */

const FEATURES = "display,recap,visitors";
/** After these the server closes the connection, and the page tries again. */
const PASSING = [
  "server_stopping",
  "host_stopped",
  "server_failed",
  "server_full",
  "too_many_connections",
  "connecting_too_often",
  "too_many_messages",
  "hello_too_late",
];
const FINAL = ["other_protocol", "malformed", "connected_elsewhere"];
/** These need no word to the player. */
const HARMLESS = ["stale_decision", "unused_connection"];

export class Session {
  isOnline = false;
  isHosted = false;
  /** @type {Offer | null} Null until the server has answered once. */
  offer = null;
  /** @type {Failure | "lost" | null} Why the page is reconnecting. */
  interruption = null;
  /** @type {Failure | Unseated | "seat_gone" | null} Why it waits for the player instead. */
  ending = null;
  /** @type {Failure | null} Why the last try to get to a table was refused. */
  refusal = null;
  /** @type {Request | null} The try to get to a table that is under way. */
  entering = null;
  /** The host is being asked whether the player may come in. */
  isAsking = false;
  /** @type {Preview | null} */
  preview = null;
  /** @type {Queued | null} */
  queued = null;
  /** @type {Table | null} */
  table = null;

  #greetedAs = "";
  /** @type {((notice: Notice | null) => void)[]} */
  #listeners = [];
  #connection = new Connection(socketUrl({ features: FEATURES, language: language() }), {
    onOpen: () => this.#greet(),
    onNotice: (notice) => {
      this.#take(notice);
      this.#tell(notice);
    },
    onLost: () => {
      this.isOnline = false;
      this.interruption ??= "lost";
      this.#tell(null);
    },
  });

  /** The player's own entry in the table's seats; none for a watcher. */
  get me() {
    return this.table?.occupants[this.table.seat ?? -1];
  }

  get isHost() {
    return !!this.me && this.table?.seat === this.table?.host;
  }

  /** The link leads to another table than the one at which the player has a place. */
  get isAtOtherTable() {
    return !!this.table && !this.isHosted && !!linkCode() && linkCode() !== this.table.code;
  }

  /**
   * The listener is called after every change, with the notice that caused it, if one did.
   * @param {(notice: Notice | null) => void} listener
   */
  listen(listener) {
    this.#listeners.push(listener);
  }

  connect() {
    this.isOnline = false;
    this.ending = this.refusal = null;
    this.#connection.open();
    this.#tell(null);
  }

  /** @param {Request} request */
  send(request) {
    if (this.isOnline) this.#connection.send(request);
  }

  /**
   * @param {string} name
   * @param {Request} request `sit`, `watch`, `create` or `queue`.
   */
  enter(name, request) {
    remember({ name });
    this.entering = request;
    this.refusal = null;
    // Only `hello` carries a name, so a new name takes a new connection.
    if (this.isOnline && name === this.#greetedAs) this.send(request);
    else this.connect();
    this.#tell(null);
  }

  /** Gives up the place in the queue, or the wait for the host. Both end with the connection. */
  withdraw() {
    this.entering = this.queued = null;
    this.isAsking = false;
    this.connect();
  }

  /**
   * Starts again at the table with that code, or without one at the front page.
   * @param {string} code
   */
  visit(code) {
    setLinkCode(code);
    this.preview = null;
    this.withdraw();
  }

  #greet() {
    // Saved before it is first used, so that another tab takes the same token.
    remember({});
    const name = memory.name || tr("Player");
    this.#greetedAs = name;
    this.#connection.send({
      type: "hello",
      protocol: 1,
      token: memory.token,
      name,
      code: linkCode(),
    });
  }

  /** @param {Notice} notice */
  #take(notice) {
    switch (notice.type) {
      case "welcome":
        this.isOnline = true;
        this.offer = notice.display;
        this.isHosted = notice.hosted;
        this.interruption = null;
        if (!notice.seated) this.#findTable();
        break;
      case "preview":
        this.preview = notice;
        break;
      case "asked":
        this.isAsking = true;
        break;
      case "queued":
        this.queued = notice;
        break;
      case "table":
        this.#takeTable(notice);
        break;
      case "unseated":
        this.#takeUnseated(notice);
        break;
      case "error":
        this.#takeFailure(notice);
        break;
    }
  }

  #findTable() {
    const code = linkCode();
    if (this.me) {
      this.#end("seat_gone");
      return;
    }
    // A watcher's place does not outlast a long sleep or the server's restart, but is free to take.
    if (this.table) this.entering = { type: "watch", code };
    this.table = null;
    if (code) this.send({ type: "look", code });
    if (this.entering) this.send(this.entering);
  }

  /** @param {Table} table */
  #takeTable(table) {
    this.table = table;
    this.entering = this.preview = this.queued = null;
    this.isAsking = false;
    if (!linkCode()) setLinkCode(table.code);
  }

  /** @param {Unseated} notice */
  #takeUnseated(notice) {
    if (notice.reason !== "left" || !this.isAtOtherTable) {
      this.#end(notice);
      return;
    }
    this.table = null;
    this.#findTable();
  }

  /** @param {Failure} failure */
  #takeFailure(failure) {
    const { problem } = failure;
    if (PASSING.includes(problem)) {
      this.interruption = failure;
    } else if (FINAL.includes(problem) || problem === "no_such_table") {
      this.#end(failure);
    } else if (HARMLESS.includes(problem)) {
      return;
    } else if (!this.isOnline || (!this.table && !this.preview && linkCode())) {
      // The `hello` or the `look` was refused, so there is no screen on which to say so.
      this.#end(failure);
    } else {
      this.refusal = failure;
      if (!this.table) this.#stopEntering();
    }
  }

  #stopEntering() {
    // The table may have filled up or started since it was shown.
    if (this.entering && this.preview) this.send({ type: "look", code: linkCode() });
    this.entering = this.queued = null;
    this.isAsking = false;
  }

  /** @param {Failure | Unseated | "seat_gone"} ending */
  #end(ending) {
    this.#connection.close();
    this.ending = ending;
    this.isOnline = false;
    this.table = this.preview = this.interruption = null;
    this.#stopEntering();
  }

  /** @param {Notice | null} notice */
  #tell(notice) {
    for (const listener of this.#listeners) listener(notice);
  }
}
