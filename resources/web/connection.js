// A WebSocket that comes back by itself after a locked screen or a change of network.

/** @import { Notice, Request } from "./protocol.js" */

const QUIET_MS = 10_000;
const ANSWER_MS = 8000;
const ANSWER_AFTER_SLEEP_MS = 1500;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(notice: Notice) => void} onNotice
 * @property {() => void} onLost
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #isWanted = false;
  #failures = 0;
  /** The one thing that is due next: a probe, giving up on the socket, or another try. */
  #timer = 0;
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
  }

  open() {
    this.#drop();
    this.#isWanted = true;
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#listener.onOpen();
    socket.onclose = () => this.#lose();
    socket.onmessage = (message) => {
      /** @type {Notice} */
      const notice = JSON.parse(message.data);
      if (notice.type === "welcome") this.#failures = 0;
      this.#after(QUIET_MS, () => this.#probe(ANSWER_MS));
      this.#listener.onNotice(notice);
    };
    this.#socket = socket;
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** It stays closed until the next `open`. */
  close() {
    this.#isWanted = false;
    this.#drop();
  }

  /** @param {Request} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #wake() {
    if (!this.#isWanted || document.hidden) return;
    this.#failures = 0;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#probe(ANSWER_AFTER_SLEEP_MS);
    else if (this.#socket?.readyState !== WebSocket.CONNECTING) this.open();
  }

  /**
   * A dead socket can look open for minutes, and scripts cannot see WebSocket pings.
   * @param {number} patience
   */
  #probe(patience) {
    this.send({ type: "ping" });
    this.#after(patience, () => this.#lose());
  }

  #lose() {
    this.#drop();
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#after(pause * (0.5 + Math.random() / 2), () => {
      // A tab in the background would take the seat from the one that the player looks at.
      if (!document.hidden) this.open();
    });
    this.#listener.onLost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} run
   */
  #after(milliseconds, run) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, milliseconds);
  }
}
