// The app's cards and portraits. They come in one file, so that no card has to load in mid-trick.

import { element } from "./dom.js";

/** @type {Map<string, string>} */
const urls = new Map();

export async function loadDrawings() {
  const response = await fetch("drawings.json").catch(() => null);
  /** @type {Record<string, string>} */
  const drawings = response?.ok ? await response.json() : {};
  for (const [name, text] of Object.entries(drawings)) {
    urls.set(name, URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })));
  }
}

/**
 * @param {string | null} card Null for a card's back.
 * @param {string} name For screen readers; empty if something nearby names the card.
 */
export function cardImage(card, name = "") {
  const src = urlOf(card ? `cards/${card}.svg` : "back.svg");
  return element("img", { class: "card", src, alt: name, draggable: "false" });
}

/**
 * @param {string} portrait
 * @param {string} mood
 */
export function portraitUrl(portrait, mood = "calm") {
  return urlOf(`portraits/${portrait}/${mood}.svg`);
}

/** @param {string} name Also the drawing's own path on the server. */
function urlOf(name) {
  return urls.get(name) ?? name;
}
