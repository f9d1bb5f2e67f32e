// The app's cards and portraits. They come in one file, so that no card has to load in mid-trick.

import { element } from "./dom.js";

/** @type {Map<string, string>} */
const urls = new Map();

/** Rejects if the file does not arrive whole. */
export async function loadDrawings() {
  const response = await fetch("drawings.json");
  if (!response.ok) throw new Error(`The drawings were refused with ${response.status}.`);
  /** @type {Record<string, string>} */
  const drawings = await response.json();
  for (const [name, text] of Object.entries(drawings)) {
    urls.set(name, URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })));
  }
}

/**
 * @param {string | null} card Null for a card's back.
 * @param {string} name For screen readers; empty if something nearby names the card.
 */
export function cardImage(card, name = "") {
  const src = urls.get(card ? `cards/${card}.svg` : "back.svg") ?? "";
  return element("img", { class: "card", src, alt: name, draggable: "false" });
}

/**
 * @param {string} portrait
 * @param {string} mood
 */
export function portraitUrl(portrait, mood = "calm") {
  return urls.get(`portraits/${portrait}/${mood}.svg`) ?? "";
}
