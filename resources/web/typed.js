// Text that the player types.

import { element } from "./dom.js";

/**
 * @param {number} maxlength
 * @param {Record<string, string>} attributes
 */
export function textInput(maxlength, attributes = {}) {
  return element("input", { type: "text", autocomplete: "off", maxlength, ...attributes });
}

/**
 * The input's text without the characters for which the server would end the connection.
 * @param {HTMLInputElement} input
 */
export function oneLine(input) {
  return input.value.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]+/gu, " ").trim();
}
