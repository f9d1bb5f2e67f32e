// What the browser keeps, so that a reload or a second scan of the code gives the seat back.

/**
 * @typedef {object} Memory
 * @property {string} token The player's only credential.
 * @property {string} name
 */

// The number is the format's version. Behind a proxy, each path may be another server.
const KEY = `hearts.1.${location.pathname}`;

/** @type {Memory} */
export const memory = { token: newToken(), name: "", ...read() };

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // The browser forbids storage. The tab's history still outlasts a reload.
    history.replaceState(memory, "");
  }
}

/** @returns {Partial<Memory> | null} */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? history.state;
  } catch {
    return history.state;
  }
}

function newToken() {
  // Unlike `randomUUID`, this is there over plain HTTP too.
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
